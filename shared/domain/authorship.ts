import { shortHash } from './hash.ts';
import type { CaseContent, TestCase } from './test-case.ts';

/** A hash of what a tester reads in a case. */
export function wordingOf(content: CaseContent): string {
  const { module, feature, title, preconditions, expectedResult, priority, type, automated } = content;
  const steps = content.steps.map(({ action, data = '', expected = '' }) => [action, data, expected]);
  const details = [priority, type, automated, content.technique, content.assumptions, content.examples ?? []];
  return shortHash([module, feature, title, preconditions, steps, expectedResult, details]);
}

/** A hash of all that a person can edit in a case. */
export function stampOf(content: CaseContent): string {
  return shortHash([wordingOf(content), content.requirementIds]);
}

/** The stamp finds an edit wherever it was made, also in suite.json itself. */
export function isEdited(testCase: TestCase): boolean {
  return testCase.stamp !== stampOf(testCase);
}

/** Whether a person has put work into a case, or has yet to decide on it. No engine may rewrite such a case. */
export function isProtected(testCase: TestCase): boolean {
  return testCase.status !== 'draft' || isEdited(testCase);
}
