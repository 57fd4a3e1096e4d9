import type { Language, Localised } from '../../domain/options.ts';
import type { Requirement } from '../../domain/requirement.ts';
import type { Suite } from '../../domain/suite.ts';
import type { Draft, Dropped } from '../../domain/test-case.ts';
import type { Harvest } from '../../revisions/plan.ts';

const CITES_NOTHING: Localised = {
  en: 'It cites no requirement of the specification.',
  zh: '未引用规格中的任何需求。',
};
const ALL_FILTERED_OUT: Localised<(reason: string) => string> = {
  en: (reason) => `Its cases were all filtered out. ${reason}`,
  zh: (reason) => `其用例均已被过滤。${reason}`,
};

/** Every case has evidence: unknown requirement ids go, and so does a draft that is left with none. */
export function dropUnfounded(
  harvest: Harvest,
  suite: Pick<Suite, 'requirements' | 'cases'>,
  language: Language,
): Harvest {
  const known = new Set(suite.requirements.map(({ id }) => id));
  // A person may write a case that cites nothing.
  const caseIds = new Set(suite.cases.map(({ id }) => id));
  const drafts: Draft[] = [];
  const dropped = [...harvest.dropped];
  for (const draft of harvest.drafts) {
    const requirementIds = draft.requirementIds.filter((id) => known.has(id));
    if (requirementIds.length > 0 || caseIds.has(draft.id)) {
      drafts.push({ ...draft, requirementIds });
    } else {
      dropped.push({ title: draft.title, reason: CITES_NOTHING[language], kind: 'invented', draft });
    }
  }
  return { ...harvest, drafts, dropped };
}

/** A duplicate's twin may have been dropped too. This follows the chain to what finally stands for it. */
function settled(drop: Dropped, drops: Map<string, Dropped>): Dropped {
  const next = drop.kind === 'duplicate' && drop.duplicateOf ? drops.get(drop.duplicateOf) : undefined;
  return next ? { ...settled(next, drops), title: drop.title, draft: drop.draft } : drop;
}

function union(first: string[], second: string[]): string[] {
  return [...new Set([...first, ...second])];
}

function explainUncovered(harvest: Harvest, language: Language): Requirement[] {
  const covered = new Set(harvest.drafts.flatMap(({ requirementIds }) => requirementIds));
  const reasons = new Map(
    harvest.dropped.flatMap(({ draft, reason }) => draft.requirementIds.map((id) => [id, reason] as const)),
  );
  return harvest.requirements.map((requirement) => {
    const reason = reasons.get(requirement.id);
    if (reason === undefined || requirement.gap || covered.has(requirement.id)) {
      return requirement;
    }
    return { ...requirement, gap: { kind: 'filtered-out', reason: ALL_FILTERED_OUT[language](reason) } };
  });
}

/** Moves drafts to the dropped list. A case that stands in for a duplicate takes over what that one covered. */
export function applyDrops(harvest: Harvest, proposed: Dropped[], language: Language): Harvest {
  const byDraft = new Map(proposed.toReversed().map((drop) => [drop.draft.id, drop]));
  const drops = harvest.drafts
    .flatMap(({ id }) => byDraft.get(id) ?? [])
    .map((drop) => settled(drop, byDraft));
  const kept = new Map(harvest.drafts.filter(({ id }) => !byDraft.has(id)).map((draft) => [draft.id, draft]));
  for (const { kind, duplicateOf = '', draft } of drops) {
    const twin = kind === 'duplicate' ? kept.get(duplicateOf) : undefined;
    if (twin) {
      kept.set(twin.id, {
        ...twin,
        requirementIds: union(twin.requirementIds, draft.requirementIds),
        obligationIds: union(twin.obligationIds, draft.obligationIds),
      });
    }
  }
  const filtered = {
    ...harvest,
    drafts: [...kept.values()],
    dropped: [...harvest.dropped, ...drops],
    findings: harvest.findings.filter(({ target }) => !byDraft.has(target)),
  };
  return { ...filtered, requirements: explainUncovered(filtered, language) };
}
