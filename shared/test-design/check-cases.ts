import type { Language } from '../domain/options.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Issue } from '../domain/review.ts';
import type { Draft } from '../domain/test-case.ts';

export function checkCases(drafts: Draft[], _requirements: Requirement[], language: Language): Issue[] {
  const text = language === 'zh' ? '缺少前置条件。' : 'It has no preconditions.';
  return drafts
    .filter(({ preconditions }) => !preconditions)
    .map(({ id }) => ({ target: id, item: 'preconditions', text }));
}
