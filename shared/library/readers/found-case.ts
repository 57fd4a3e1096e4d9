import { shownData } from '../../domain/shown-data.ts';
import type { CaseStep } from '../../domain/test-case.ts';
import { type Label, type Labelled, readLabelled } from '../../exporters/text/labelled.ts';
import { readBullets, readExamples, readIds } from '../../exporters/text/lists.ts';
import type { NewLibraryCase } from '../library-case.ts';
import { automationOf, priorityOf, typeOf } from './tool-values.ts';

/** A case as a file gives it, in the words of the tool or the team that wrote it. */
export interface FoundCase {
  externalId?: string;
  folder: string[];
  title: string;
  description?: string;
  /** Fields that we have no place for. They follow the description, under their own names. */
  others?: [name: string, value: string][];
  preconditions?: string;
  steps: CaseStep[];
  expectedResult?: string;
  assumptions?: string;
  priority?: string;
  type?: string;
  automated?: string;
  requirementIds?: string;
  tags?: string;
}

const ANYONES_LABELS: Label[] = ['preconditions', 'examples', 'assumptions'];
/** Others use these words loosely, so they count only beside the case id that our exports write. */
const OUR_LABELS: Label[] = [...ANYONES_LABELS, 'title', 'module', 'feature', 'id', 'requirements'];

/** What our exports pack into one text for want of fields: see portable-case.ts. */
export function readNotes(text = ''): Labelled & { lead: string } {
  const notes = readLabelled(text, OUR_LABELS);
  const citesIds = readIds(notes.requirements ?? '-').every((id) => /^\S*\d\S*$/.test(id));
  return notes.id
    ? notes
    : readLabelled(text, [...ANYONES_LABELS, ...(citesIds ? ['requirements' as const] : [])]);
}

function hasLabels(notes: object): boolean {
  return Object.keys(notes).some((key) => key !== 'lead');
}

function stepOf(step: CaseStep): CaseStep {
  const { lead, data: inAction } = readLabelled(step.action, ['data']);
  const data = step.data?.trim() || inAction;
  const expected = readLabelled(step.expected ?? '', ['expectedResult']).lead;
  return { action: lead, ...(data ? { data: shownData.read(data) } : {}), ...(expected ? { expected } : {}) };
}

function resultOf({ expectedResult, steps }: FoundCase): string {
  const last = readLabelled(steps.at(-1)?.expected ?? '', ['expectedResult']);
  return expectedResult?.trim() || (last.expectedResult ?? last.lead);
}

/** Takes the notes out of the first of the three places for them that the format has. */
function withoutNotes(
  found: FoundCase,
): Pick<FoundCase, 'description' | 'preconditions' | 'steps'> & { notes: Labelled } {
  const [first, ...later] = found.steps;
  const inDescription = readNotes(found.description);
  const inPreconditions = hasLabels(inDescription)
    ? { lead: found.preconditions?.trim() ?? '' }
    : readNotes(found.preconditions);
  const inStep = readNotes([inDescription, inPreconditions].some(hasLabels) ? '' : first?.action);
  const opensWithNotes = inStep.lead === '' && hasLabels(inStep) && !first?.expected;
  const notes = { ...(opensWithNotes ? inStep : {}), ...inDescription, ...inPreconditions };
  return {
    notes,
    description: inDescription.lead,
    preconditions: [inPreconditions.lead, notes.preconditions].filter(Boolean).join('\n'),
    steps: opensWithNotes ? later : found.steps,
  };
}

export function toLibraryCase(found: FoundCase): NewLibraryCase {
  const { notes, description, preconditions, steps } = withoutNotes(found);
  const [module = '', ...features] = found.folder.map((name) => name.trim()).filter(Boolean);
  const others = (found.others ?? []).flatMap(([name, value]) =>
    value.trim() ? [`${name.trim()}: ${value.trim()}`] : [],
  );
  return {
    externalId: notes.id || found.externalId?.trim() || undefined,
    module: notes.module ?? module,
    feature: notes.feature ?? features.join(' › '),
    title: notes.title || found.title.trim(),
    description: [description, ...others].filter(Boolean).join('\n'),
    preconditions,
    steps: steps.map(stepOf).filter(({ action, data, expected }) => action || data !== undefined || expected),
    examples: readExamples(notes.examples),
    expectedResult: resultOf(found),
    assumptions: readBullets(notes.assumptions ?? found.assumptions ?? ''),
    priority: priorityOf(found.priority ?? ''),
    type: typeOf(found.type ?? ''),
    automated: automationOf(found.automated || found.type || ''),
    requirementIds: readIds(notes.requirements ?? found.requirementIds ?? ''),
    tags: readIds(found.tags ?? ''),
  };
}
