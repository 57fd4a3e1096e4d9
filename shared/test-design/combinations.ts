import covertable from 'covertable';
import type { Facts } from '../domain/facts.ts';

type Decision = Facts['decisions'][number];
type Transition = Facts['transitions'][number];

/** Up to this many combinations are all tried. */
const FULL_PRODUCT = 8;
/** Past this many rows, even pairs would crowd out the rest of the suite. */
const MOST_PAIRWISE_ROWS = 20;

/** The rows that show each condition deciding the outcome alone: one more than there are conditions. */
export function decisionRows({ conditions, needs }: Decision): { holds: boolean[]; happens: boolean }[] {
  const base = needs === 'all';
  const uniform = { holds: conditions.map(() => base), happens: base };
  const singles = conditions.map((_, odd) => ({
    holds: conditions.map((_, index) => (index === odd ? !base : base)),
    happens: !base,
  }));
  return base ? [uniform, ...singles] : [...singles, uniform];
}

/** Events that no transition allows in a state. Those from the latest states come first: going back is the likeliest fault. */
export function invalidTransitions(
  transitions: Transition[],
  most: number,
): Pick<Transition, 'from' | 'event'>[] {
  const states = [...new Set(transitions.flatMap(({ from, to }) => [from, to]))].reverse();
  const events = [...new Set(transitions.map(({ event }) => event))];
  const isWildcard = (state: string): boolean => /^(?:any|all|\*|任[意何]|所有|$)/i.test(state);
  const touches = (state: string, event: string): boolean =>
    transitions.some(
      (known) =>
        known.event === event && (known.from === state || known.to === state || isWildcard(known.from)),
    );
  return states
    .filter((state) => !isWildcard(state))
    .flatMap((from) =>
      events
        .filter((event) => !touches(from, event))
        .slice(0, 1)
        .map((event) => ({ from, event })),
    )
    .slice(0, most);
}

/** Every combination if there are few, else every pair, else every value once. */
export function combine(factors: string[][]): { rows: string[][]; pairwise: boolean } {
  const sizes = factors.map(({ length }) => length).sort((a, b) => b - a);
  const [largest = 0, second = 1] = sizes;
  if (sizes.reduce((product, size) => product * size, 1) <= FULL_PRODUCT) {
    const rows = factors.reduce<string[][]>(
      (heads, values) => heads.flatMap((head) => values.map((value) => [...head, value])),
      [[]],
    );
    return { rows, pairwise: false };
  }
  const pairs = largest * second <= MOST_PAIRWISE_ROWS ? covertable.make(factors) : [];
  if (pairs.length > 0 && pairs.length <= MOST_PAIRWISE_ROWS) {
    return { rows: pairs, pairwise: true };
  }
  const rows = Array.from({ length: largest }, (_, row) =>
    factors.map((values) => values[row % values.length] ?? ''),
  );
  return { rows, pairwise: false };
}
