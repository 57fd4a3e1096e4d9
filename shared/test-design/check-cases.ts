import { groupBy } from '../domain/group-by.ts';
import type { Language, Localised } from '../domain/options.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Issue } from '../domain/review.ts';
import type { RubricItem } from '../domain/rubric.ts';
import type { Draft } from '../domain/test-case.ts';
import { faultsOf } from './case-faults.ts';
import { type Obligation, obligationsFor } from './obligations.ts';
import { unmetObligations } from './unmet-obligations.ts';

const NO_CASE: Localised = { en: 'No case covers this requirement.', zh: '此需求没有任何用例。' };
const UNMET: Localised<(list: string) => string> = {
  en: (list) => `No case tries: ${list}`,
  zh: (list) => `尚无用例验证：${list}`,
};
const CITES_NOTHING: Localised = { en: 'It names no requirement.', zh: '用例没有关联任何需求。' };
const UNKNOWN: Localised<(ids: string) => string> = {
  en: (ids) => `It names a requirement that does not exist: ${ids}.`,
  zh: (ids) => `关联了不存在的需求：${ids}。`,
};

function rubricItemOf({ aim }: Obligation): RubricItem {
  switch (aim.kind) {
    case 'boundary':
      return 'boundaries';
    case 'permission':
      return 'permissions';
    case 'class':
      return aim.valid ? 'happyPaths' : 'errorBranches';
    case 'decision':
      return aim.happens ? 'happyPaths' : 'errorBranches';
    case 'transition':
      return aim.to === undefined ? 'errorBranches' : 'happyPaths';
    case 'combination':
      return 'happyPaths';
  }
}

function requirementIssues(requirement: Requirement, drafts: Draft[], language: Language): Issue[] {
  if (drafts.length === 0) {
    return requirement.gap ? [] : [{ target: requirement.id, item: 'happyPaths', text: NO_CASE[language] }];
  }
  const unmet = unmetObligations(obligationsFor(requirement, language), drafts);
  return [...groupBy(unmet, rubricItemOf)].map(([item, obligations]) => ({
    target: requirement.id,
    item,
    text: UNMET[language](obligations.map(({ id, description }) => `[${id}] ${description}`).join('; ')),
  }));
}

function caseIssues(draft: Draft, known: Set<string>, language: Language): Issue[] {
  const faults = faultsOf(draft).map(({ item, text }) => ({ item, text: text[language] }));
  const unknown = draft.requirementIds.filter((id) => !known.has(id));
  if (unknown.length > 0 || draft.requirementIds.length === 0) {
    const text = unknown.length > 0 ? UNKNOWN[language](unknown.join(', ')) : CITES_NOTHING[language];
    faults.push({ item: 'unambiguous', text });
  }
  return [...groupBy(faults, ({ item }) => item)].map(([item, same]) => ({
    target: draft.id,
    item,
    text: same.map(({ text }) => text).join(' '),
  }));
}

/** What code can see to be wrong with some cases: at most one issue for each target and rubric item. */
export function checkCases(drafts: Draft[], requirements: Requirement[], language: Language): Issue[] {
  const known = new Set(requirements.map(({ id }) => id));
  const citations = groupBy(
    drafts.flatMap((draft) => draft.requirementIds.map((id) => ({ id, draft }))),
    ({ id }) => id,
  );
  return [
    ...requirements.flatMap((requirement) =>
      requirementIssues(
        requirement,
        citations.get(requirement.id)?.map(({ draft }) => draft) ?? [],
        language,
      ),
    ),
    ...drafts.flatMap((draft) => caseIssues(draft, known, language)),
  ];
}
