import { stampOf } from '../domain/authorship.ts';
import type { Suite } from '../domain/suite.ts';
import type { TestCase } from '../domain/test-case.ts';

function standingOf({ status, proposal }: TestCase): string {
  return JSON.stringify([status, proposal?.action, proposal?.revised && stampOf(proposal.revised)]);
}

/** Whether two states of a case say the same and stand the same, whatever their revisions. */
export function isSameCase(first: TestCase | undefined, second: TestCase | undefined): boolean {
  if (first === second || !first || !second) {
    return first === second;
  }
  return stampOf(first) === stampOf(second) && standingOf(first) === standingOf(second);
}

/** One case in two versions. It is absent from the one that does not hold it. */
export interface CaseDifference {
  id: string;
  before?: TestCase;
  after?: TestCase;
}

export function casesById({ cases }: Pick<Suite, 'cases'>): Map<string, TestCase> {
  return new Map(cases.map((testCase) => [testCase.id, testCase]));
}

export function caseDifferences(
  earlier: Pick<Suite, 'cases'>,
  later: Pick<Suite, 'cases'>,
): CaseDifference[] {
  const [before, after] = [casesById(earlier), casesById(later)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((id) => ({ id, before: before.get(id), after: after.get(id) }))
    .filter((pair) => !isSameCase(pair.before, pair.after));
}
