import type { CaseFields } from '../../shared/domain/edits.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { type Kept, kept } from '../state/kept.ts';

/** What has been typed into a case's form and not saved. Only these fields are sent. */
export interface CaseDraft {
  fields: CaseFields;
  /** The revision at the first keystroke. */
  revision?: number;
}

export const NO_DRAFT: CaseDraft = { fields: {} };

export function draftKey({ projectId, id }: SuiteRef, caseId: string): string {
  return `case.${projectId}.${id}.${caseId}`;
}

export function keptDraft(ref: SuiteRef, caseId: string): Kept<CaseDraft> {
  return kept(draftKey(ref, caseId), NO_DRAFT);
}

/** The form keeps lists as they are typed, blank entries and all. */
export function tidied({ requirementIds, assumptions, steps, ...fields }: CaseFields): CaseFields {
  const filled = (list: string[]): string[] => list.map((one) => one.trim()).filter(Boolean);
  return {
    ...fields,
    ...(requirementIds && { requirementIds: filled(requirementIds) }),
    ...(assumptions && { assumptions: filled(assumptions) }),
    ...(steps && { steps: steps.filter(({ action, data, expected }) => action.trim() || data || expected) }),
  };
}
