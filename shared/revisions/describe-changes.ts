import { withoutNumber } from '../documents/passages/outline.ts';
import type { CaseChange, Changes, RequirementChange } from '../domain/changes.ts';
import { groupBy } from '../domain/group-by.ts';
import type { Requirement } from '../domain/requirement.ts';
import { fullText } from '../domain/section.ts';
import type { Suite } from '../domain/suite.ts';
import type { TestCase } from '../domain/test-case.ts';
import { casesById } from './case-differences.ts';
import type { Fate, MergedRequirements } from './merge-requirements.ts';
import type { Plan } from './plan.ts';

function changeOf({ kind, before, after }: Fate): RequirementChange['change'] | undefined {
  if (kind === 'removed' || kind === 'reworded') {
    return kind === 'removed' ? 'removed' : 'changed';
  }
  if (withoutNumber(before.source.heading ?? '') !== withoutNumber(after.source.heading ?? '')) {
    return 'moved';
  }
  return before.id === after.id || kind === 'held' ? undefined : 'renumbered';
}

function wordingOf(requirement: Requirement | undefined): RequirementChange['before'] {
  return requirement && { id: requirement.id, text: fullText(requirement) };
}

function caseChangeOf(before: TestCase | undefined, { id, title, status, revision }: TestCase): CaseChange[] {
  if (before?.revision === revision) {
    return [];
  }
  const isFlagged = status === 'obsolete' || status === 'needs-review';
  const written = before ? 'changed' : 'new';
  return [{ id, title, change: isFlagged ? status : written }];
}

/** The change report: what an update or a refinement did to get from `latest` to `next`. */
export function describeChanges(
  latest: Suite,
  next: Pick<Suite, 'cases' | 'requirements'>,
  { fates, rename, affected }: Pick<MergedRequirements, 'fates' | 'rename'> & Pick<Plan, 'affected'>,
  instructions?: string,
): Changes {
  const before = casesById(latest);
  const concerned = next.cases.filter(({ id }) => before.get(id)?.status !== 'obsolete');
  const citations = groupBy(
    concerned.flatMap(({ id, requirementIds }) => requirementIds.map((cited) => ({ cited, id }))),
    ({ cited }) => cited,
  );
  const casesOf = (requirementId: string): string[] =>
    citations.get(requirementId)?.map(({ id }) => id) ?? [];

  const inherited = new Set([...fates.values()].map(({ after }) => after?.id));
  const added = next.requirements
    .filter(({ id }) => !inherited.has(id))
    .map(
      (requirement): RequirementChange => ({
        change: 'new',
        after: wordingOf(requirement),
        caseIds: casesOf(requirement.id),
      }),
    );
  const altered = [...fates].flatMap(([id, fate]): RequirementChange[] => {
    const change = changeOf(fate);
    return change
      ? [
          {
            change,
            before: wordingOf(fate.before),
            after: wordingOf(fate.after),
            caseIds: casesOf(rename(id)),
          },
        ]
      : [];
  });
  const cases = concerned.flatMap((testCase) => caseChangeOf(before.get(testCase.id), testCase));
  return {
    kind: instructions === undefined ? 'update' : 'refine',
    fromVersion: latest.version,
    toVersion: latest.version + 1,
    instructions,
    requirements: [...added, ...altered],
    cases,
    keptCases: concerned.length - cases.length,
    affected: affected.map((entry) => ({
      ...entry,
      caseIds: [...new Set(entry.requirementIds.flatMap(casesOf))],
    })),
  };
}
