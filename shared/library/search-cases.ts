import type { LibraryCase } from './library-case.ts';

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

function bodyOf(testCase: LibraryCase): string {
  const { module, feature, description, preconditions, expectedResult, tags, requirementIds } = testCase;
  const steps = testCase.steps.flatMap(({ action, data, expected }) => [action, data, expected]);
  const lists = [...tags, ...requirementIds, ...steps, ...(testCase.examples ?? []).flat()];
  return [module, feature, description, preconditions, expectedResult, ...lists].join('\n');
}

/**
 * The cases that hold every word or "quoted phrase", those with the most in their id and title first. Words match
 * anywhere, which serves Chinese as it is. One pass over the cases costs less than indexing them for one search.
 */
export function searchCases(cases: LibraryCase[], search: string): LibraryCase[] {
  const terms = Array.from(fold(search).matchAll(/"([^"]+)"|\S+/g), ([word, phrase]) => phrase ?? word);
  const matches = cases.flatMap((testCase) => {
    const name = fold(`${testCase.externalId ?? ''} ${testCase.title}`);
    const elsewhere = terms.filter((term) => !name.includes(term));
    const body = elsewhere.length > 0 ? fold(bodyOf(testCase)) : '';
    return elsewhere.every((term) => body.includes(term)) ? [{ testCase, rank: elsewhere.length }] : [];
  });
  return matches.sort((a, b) => a.rank - b.rank).map(({ testCase }) => testCase);
}
