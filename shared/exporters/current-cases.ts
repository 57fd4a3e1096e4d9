import { groupBy } from '../domain/group-by.ts';
import type { Suite } from '../domain/suite.ts';
import type { CaseStep, TestCase } from '../domain/test-case.ts';

/** An obsolete case stays in the suite as a record, but nobody should run or import it. */
export function currentCases({ cases }: Pick<Suite, 'cases'>): TestCase[] {
  return cases.filter(({ status }) => status !== 'obsolete');
}

/** The last step does not repeat the expected result, which a reader sees right beside it. */
export function shownSteps({
  steps,
  expectedResult,
}: Pick<TestCase, 'steps' | 'expectedResult'>): CaseStep[] {
  const last = steps.at(-1);
  return last?.expected === expectedResult ? steps.with(-1, { ...last, expected: undefined }) : steps;
}

export function byModule(cases: TestCase[]): [module: string, cases: TestCase[]][] {
  return [...groupBy(cases, ({ module }) => module)];
}

export function byFeature(cases: TestCase[]): [feature: string, cases: TestCase[]][] {
  return [...groupBy(cases, ({ feature }) => feature)];
}
