import type { TestCase } from '../../domain/test-case.ts';
import type { CaseQuery } from '../schemas/suites.ts';

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

function textOf({
  id,
  title,
  module,
  feature,
  preconditions,
  expectedResult,
  requirementIds,
  steps,
}: TestCase): string {
  const inSteps = steps.flatMap(({ action, data, expected }) => [action, data, expected]);
  return fold(
    [id, title, module, feature, preconditions, expectedResult, ...requirementIds, ...inSteps].join('\n'),
  );
}

/** The cases that pass every filter, in the suite's order. */
export function findCases(cases: TestCase[], query: CaseQuery): TestCase[] {
  const { requirementId, search = '' } = query;
  const words = fold(search).match(/\S+/g) ?? [];
  return cases.filter((testCase) => {
    const text = words.length > 0 ? textOf(testCase) : '';
    return (
      (['status', 'priority', 'module'] as const).every(
        (field) => (query[field] ?? testCase[field]) === testCase[field],
      ) &&
      (requirementId === undefined || testCase.requirementIds.includes(requirementId)) &&
      words.every((word) => text.includes(word))
    );
  });
}
