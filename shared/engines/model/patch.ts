import { z } from 'zod';
import type { Style } from '../../domain/options.ts';
import { AUTOMATION, CASE_TYPES, type Draft, type Dropped, PRIORITIES } from '../../domain/test-case.ts';
import type { Drafting } from '../engine.ts';
import {
  type CaseReply,
  caseReplySchema,
  numbered,
  type StepsPatch,
  sameId,
  stepsFrom,
  stepsPatchSchema,
} from './case-reply.ts';

const editSchema = z.object({
  id: z.string(),
  field: z.enum(['title', 'pre', 'result', 'assumes', 'priority', 'type', 'auto']),
  value: z.string(),
});
type Edit = z.infer<typeof editSchema>;

const removalSchema = z.object({ id: z.string(), reason: z.string() });

export interface PatchReply {
  edits: Edit[];
  steps: StepsPatch[];
  add: CaseReply[];
  remove: z.infer<typeof removalSchema>[];
}

export function patchReplySchema(style: Style): z.ZodType<PatchReply> {
  return z.object({
    edits: z.array(editSchema),
    steps: z.array(stepsPatchSchema(style)),
    add: z.array(caseReplySchema(style)),
    remove: z.array(removalSchema),
  });
}

/** A reply whose new cases have been made into drafts. */
export type Patch = Omit<PatchReply, 'add'> & { add: Omit<Draft, 'id'>[] };

function oneOf<T extends string>(allowed: readonly T[], written: string): T | undefined {
  return allowed.find((value) => sameId(written, value));
}

/** A value that the field cannot hold leaves the field as it was. */
function edited(draft: Draft, { field, value: written }: Edit): Draft {
  const value = written.trim();
  switch (field) {
    case 'title':
      return { ...draft, title: value || draft.title };
    case 'pre':
      return { ...draft, preconditions: value || draft.preconditions };
    case 'result':
      return { ...draft, expectedResult: value || draft.expectedResult };
    case 'assumes':
      return { ...draft, assumptions: value.split('\n').filter(Boolean) };
    case 'priority':
      return { ...draft, priority: oneOf(PRIORITIES, value) ?? draft.priority };
    case 'type':
      return { ...draft, type: oneOf(CASE_TYPES, value) ?? draft.type };
    case 'auto':
      return { ...draft, automated: oneOf(AUTOMATION, value) ?? draft.automated };
  }
}

function patched(draft: Draft, patches: Patch[]): Draft {
  const isMine = ({ id }: { id: string }): boolean => sameId(id, draft.id);
  const steps = patches.flatMap((patch) => patch.steps).findLast(isMine);
  const edits = patches.flatMap((patch) => patch.edits).filter(isMine);
  return edits.reduce(edited, steps ? { ...draft, ...stepsFrom(steps) } : draft);
}

/** Drafts that no patch names stay exactly as they were, and a removed one is kept with its reason. */
export function applyPatches(drafting: Drafting, patches: Patch[]): Drafting {
  const removals = patches.flatMap(({ remove }) => remove);
  const kept: Draft[] = [];
  const changed: string[] = [];
  const dropped: Dropped[] = [...drafting.dropped];
  for (const draft of drafting.drafts) {
    const removal = removals.find(({ id }) => sameId(id, draft.id));
    if (removal) {
      dropped.push({ title: draft.title, reason: removal.reason, kind: 'withdrawn', draft });
      continue;
    }
    const next = patched(draft, patches);
    kept.push(next);
    if (JSON.stringify(next) !== JSON.stringify(draft)) {
      changed.push(draft.id);
    }
  }
  const everyDraft = [...kept, ...dropped.map(({ draft }) => draft)];
  const added = numbered(
    patches.flatMap(({ add }) => add),
    everyDraft,
  );
  return {
    ...drafting,
    drafts: [...kept, ...added],
    changed: [...changed, ...added.map(({ id }) => id)],
    dropped,
  };
}
