import type { FaultKind, ModelFault } from '../clients/fault.ts';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** A vendor that asks for a longer wait has a daily limit in mind. */
export const LONGEST_RETRY_AFTER_MS = 300_000;

/** Six tries span about 12 s, and nine the minute after which most rate limits reset. Silence is slow to find. */
const TRIES: Partial<Record<FaultKind, number>> = { server: 6, unreachable: 5, throttled: 9, silent: 4 };
/** Once one call has given up on a slot, the others do not each spend as long on it. */
const TRIES_WHEN_DOWN = 2;

export function isPassing(fault: ModelFault): boolean {
  return fault.kind in TRIES;
}

/** How long to wait after the last of a call's faults, or undefined to give up. */
export function pauseAfter(
  fault: ModelFault,
  earlier: ModelFault[],
  isSlotDown: boolean,
): number | undefined {
  const tries = 1 + earlier.filter(({ kind }) => kind === fault.kind).length;
  const allowed = Math.min(TRIES[fault.kind] ?? 1, isSlotDown ? TRIES_WHEN_DOWN : Number.POSITIVE_INFINITY);
  const { retryAfterMs } = fault;
  if (tries >= allowed || (retryAfterMs ?? 0) > LONGEST_RETRY_AFTER_MS) {
    return undefined;
  }
  const backOff = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
  // Jitter keeps calls that failed together from coming back together.
  if (retryAfterMs !== undefined) {
    return retryAfterMs + (Math.random() * Math.min(backOff, retryAfterMs + FIRST_PAUSE_MS)) / 2;
  }
  return backOff * (0.5 + Math.random() / 2);
}
