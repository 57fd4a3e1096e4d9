import type { Issue, SectionReview } from '../../domain/review.ts';
import type { Draft } from '../../domain/test-case.ts';
import type { Harvest } from './scratch.ts';

type Rename = (id: string) => string;

function withTargets<H extends Harvest>(harvest: H, rename: Rename): H {
  const renamed = (issues: Issue[]): Issue[] =>
    issues.map((issue) => ({ ...issue, target: rename(issue.target) }));
  const renamedIn = (section: SectionReview): SectionReview => ({
    ...section,
    rounds: section.rounds.map((round) => ({
      ...round,
      findings: renamed(round.findings),
      reviews: round.reviews.map((review) => ({ ...review, issues: renamed(review.issues) })),
    })),
  });
  return { ...harvest, findings: renamed(harvest.findings), reviews: harvest.reviews.map(renamedIn) };
}

function withDrafts<H extends Harvest>(harvest: H, change: (draft: Draft) => Draft): H {
  return {
    ...harvest,
    drafts: harvest.drafts.map(change),
    dropped: harvest.dropped.map((dropped) => ({ ...dropped, draft: change(dropped.draft) })),
  };
}

/** Renames drafts wherever they are named. `rename` also sees the requirement ids that issues target. */
export function renameDrafts<H extends Harvest>(harvest: H, rename: Rename): H {
  const dropped = harvest.dropped.map((entry) =>
    entry.kind === 'duplicate' && entry.duplicateOf
      ? { ...entry, duplicateOf: rename(entry.duplicateOf) }
      : entry,
  );
  return withDrafts(withTargets({ ...harvest, dropped }, rename), (draft) => ({
    ...draft,
    id: rename(draft.id),
  }));
}

export function renameRequirements(harvest: Harvest, rename: Rename): Harvest {
  const citing = <T extends { requirementIds: string[] }>(item: T): T => ({
    ...item,
    requirementIds: item.requirementIds.map(rename),
  });
  return {
    ...withDrafts(withTargets(harvest, rename), citing),
    requirements: harvest.requirements.map((requirement) => ({ ...requirement, id: rename(requirement.id) })),
    questions: harvest.questions.map(citing),
  };
}
