import { wordingOf } from '../domain/authorship.ts';
import type { Issue, Round } from '../domain/review.ts';
import type { Draft } from '../domain/test-case.ts';
import type { Drafting, Reviser, SectionWork } from '../engines/engine.ts';
import { workingCopy } from './citations.ts';
import type { Earlier } from './plan.ts';
import { asDraft, NO_CASES } from './redraft.ts';

/** A refinement's first round. A section that the instructions leave alone has no drafts, and so no review. */
export async function refineSection(
  reviser: Reviser,
  work: Omit<SectionWork, 'drafting'>,
  { cases, part = [1, 1] }: Earlier,
  instructions: string,
): Promise<Drafting> {
  const ownIds = new Map(work.requirements.map(({ id }) => [id, id]));
  const drafts = cases.map((testCase) => asDraft(testCase, ownIds));
  const refined = await reviser.refine(
    { ...work, drafting: { ...NO_CASES, drafts } },
    { instructions, part },
  );
  return refined.changed.length > 0 ? refined : { ...refined, drafts: [] };
}

/** The drafts that are still word for word the suite's cases. */
export function untouchedDrafts({ drafts }: Drafting, { cases }: Earlier): Map<string, Draft> {
  const wordings = new Map(cases.map((testCase) => [testCase.id, wordingOf(workingCopy(testCase))]));
  const untouched = drafts.filter((draft) => wordings.get(draft.id) === wordingOf(draft));
  return new Map(untouched.map((draft) => [draft.id, draft]));
}

/** Personas see a refined section whole, but only what they hold against the refinement itself is acted on. */
export function onRefinement(round: Round, drafting: Drafting, earlier: Earlier): Round {
  const untouched = untouchedDrafts(drafting, earlier);
  const touched = new Set(drafting.drafts.filter(({ id }) => !untouched.has(id)).map(({ id }) => id));
  const narrowed = (issues: Issue[]): Issue[] => issues.filter(({ target }) => touched.has(target));
  return {
    ...round,
    findings: narrowed(round.findings),
    reviews: round.reviews.map((review) => ({ ...review, issues: narrowed(review.issues) })),
  };
}

/** Takes back whatever a later step did to drafts that the instructions had left alone. */
export function sparing(untouched: Map<string, Draft>, drafting: Drafting): Drafting {
  const withdrawn = drafting.dropped.flatMap(({ draft }) => untouched.get(draft.id) ?? []);
  return {
    ...drafting,
    drafts: [...drafting.drafts.map((draft) => untouched.get(draft.id) ?? draft), ...withdrawn],
    changed: drafting.changed.filter((id) => !untouched.has(id)),
    dropped: drafting.dropped.filter(({ draft }) => !untouched.has(draft.id)),
  };
}
