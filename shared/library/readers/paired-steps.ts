import type { CaseStep } from '../../domain/test-case.ts';
import { readNumbered } from '../../exporters/text/numbered.ts';

interface StepCells {
  actions: string;
  data?: string;
  expected?: string;
}

/** The items of a numbered cell by their steps' numbers, or undefined if they are not numbered as the steps are. */
function byStep(cell: string, numbers: Set<number>): Map<number, string> | undefined {
  const items = readNumbered(cell);
  const texts = new Map(items.map(({ number, text }) => [number, text]));
  const fits = texts.size === items.length && items.every(({ number }) => number > 0 && numbers.has(number));
  return fits ? texts : undefined;
}

/** Steps from cells that each hold a numbered list. What does not pair up belongs to the case as a whole. */
export function pairedSteps({ actions, data = '', expected = '' }: StepCells): {
  steps: CaseStep[];
  expectedResult: string;
} {
  const items = readNumbered(actions);
  const numbers = new Set(items.map(({ number }) => number));
  const pairable = numbers.size === items.length ? numbers : new Set<number>();
  const values = byStep(data, pairable);
  const results = byStep(expected, pairable);
  const steps = items.map(({ number, text }): CaseStep => {
    return { action: text, data: values?.get(number), expected: results?.get(number) };
  });
  if (!values) {
    steps[0] = { action: '', ...steps[0], data };
  }
  return { steps, expectedResult: results ? '' : expected };
}
