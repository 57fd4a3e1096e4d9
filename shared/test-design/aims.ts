import type { Facts, Limit } from '../domain/facts.ts';
import { type BoundaryValue, boundaryValues } from './boundary-values.ts';
import { combine, decisionRows, invalidTransitions } from './combinations.ts';
import { findQuantities } from './limits/quantities.ts';

/** What an obligation asks for, as data. */
export type Aim =
  | { kind: 'boundary'; limit: Limit; side: BoundaryValue }
  | { kind: 'class'; input: string; value: string; valid: boolean }
  | { kind: 'combination'; choices: { input: string; value: string }[]; pairwise: boolean }
  | { kind: 'decision'; conditions: { text: string; holds: boolean }[]; outcome: string; happens: boolean }
  | { kind: 'transition'; from: string; event: string; to?: string }
  | { kind: 'permission'; role: string; action: string; allowed: boolean };

/** More than these in one requirement would pad a suite, not strengthen it. */
const MOST = {
  limits: 16,
  inputs: 6,
  validClasses: 8,
  invalidClasses: 3,
  conditions: 6,
  invalidTransitions: 3,
  roles: 8,
};

const BEYOND_A_LIMIT =
  /\b(?:longer|shorter|larger|smaller|too|over|above|under|below|exceed\w*)\b|超[过出长]|过[长短大小]|[大小少]于/i;

function boundaryAims(limits: Limit[]): Aim[] {
  return limits
    .slice(0, MOST.limits)
    .flatMap((limit) => boundaryValues(limit).map((side): Aim => ({ kind: 'boundary', limit, side })));
}

/** "Longer than 20 characters" is a class that the boundary values already stand for. */
function restatesLimit(description: string, limits: Limit[]): boolean {
  const numbers = findQuantities(description).map(({ value }) => value);
  return limits.some(({ value, step }) =>
    numbers.length > 0
      ? numbers.some((number) => Math.abs(number - value) <= step)
      : BEYOND_A_LIMIT.test(description),
  );
}

function classAims({ inputs, limits }: Facts): Aim[] {
  const distinct = (classes: string[], most: number): string[] =>
    [...new Set(classes)].filter((value) => !restatesLimit(value, limits)).slice(0, most);
  const considered = inputs.slice(0, MOST.inputs);
  // An input with one valid class is tried by every case that succeeds.
  const factors = considered
    .map(({ name, valid }) => ({ input: name, values: distinct(valid, MOST.validClasses) }))
    .filter(({ values }) => values.length > 1);
  const invalid = considered.flatMap(({ name, invalid }) =>
    distinct(invalid, MOST.invalidClasses).map(
      (value): Aim => ({ kind: 'class', input: name, value, valid: false }),
    ),
  );
  if (factors.length < 2) {
    const valid = factors.flatMap(({ input, values }) =>
      values.map((value): Aim => ({ kind: 'class', input, value, valid: true })),
    );
    return [...valid, ...invalid];
  }
  const { rows, pairwise } = combine(factors.map(({ values }) => values));
  const combinations = rows.map((row): Aim => {
    const choices = factors.map(({ input }, index) => ({ input, value: row[index] ?? '' }));
    return { kind: 'combination', choices, pairwise };
  });
  return [...invalid, ...combinations];
}

function decisionAims({ decisions, limits }: Facts): Aim[] {
  return decisions
    .filter(
      ({ conditions }) => conditions.length > 1 || conditions.some((text) => !restatesLimit(text, limits)),
    )
    .map((decision) => ({ ...decision, conditions: decision.conditions.slice(0, MOST.conditions) }))
    .flatMap((decision) =>
      decisionRows(decision).map(({ holds, happens }): Aim => {
        const conditions = decision.conditions.map((text, index) => ({ text, holds: holds[index] ?? false }));
        return { kind: 'decision', conditions, outcome: decision.outcome, happens };
      }),
    );
}

function transitionAims({ transitions }: Facts): Aim[] {
  const invalid = invalidTransitions(transitions, MOST.invalidTransitions);
  return [...transitions, ...invalid].map((transition): Aim => ({ kind: 'transition', ...transition }));
}

function permissionAims({ permissions }: Facts): Aim[] {
  return permissions.flatMap(({ action, allowed, denied }) => [
    ...allowed.slice(0, MOST.roles).map((role): Aim => ({ kind: 'permission', role, action, allowed: true })),
    ...denied.slice(0, MOST.roles).map((role): Aim => ({ kind: 'permission', role, action, allowed: false })),
  ]);
}

/** What a senior test designer would try for these facts, the most telling first. */
export function aimsFor(facts: Facts): Aim[] {
  return [
    ...boundaryAims(facts.limits),
    ...permissionAims(facts),
    ...decisionAims(facts),
    ...transitionAims(facts),
    ...classAims(facts),
  ];
}
