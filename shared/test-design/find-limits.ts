import type { Limit } from '../domain/facts.ts';

export function findLimits(text: string): Limit[] {
  return [...text.matchAll(/at (most|least) (\d+) (\w+)/gi)].map(([, side, value, unit = '']) => ({
    subject: '',
    bound: side === 'most' ? 'max' : 'min',
    value: Number(value),
    inclusive: true,
    unit,
    step: 1,
    kind: 'input',
  }));
}
