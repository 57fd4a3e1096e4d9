import { z } from 'zod';

/** How long a call waits for a sibling to start the vendor's cache of their shared prompt. */
const WARM_UP_MS = 3000;
const FORGET_PREFIX_MS = 20_000;
/** A throttled slot gets one place back for every four calls that succeed. */
const RECOVERY = 0.25;

const heldSchema = z.object({ jobId: z.string(), attempt: z.int(), slotId: z.string(), usd: z.number() });
/** A call in flight, with the most that it can cost. */
export type Held = z.infer<typeof heldSchema>;

/** What all the processes that work on one budget must agree on. Times are epoch milliseconds. */
export const bookSchema = z.object({
  spentUsd: z.number(),
  /** Each process's calls in flight. One that dies stops renewing its entry, which frees its places. */
  holders: z.record(z.string(), z.object({ expiresAt: z.number(), calls: z.array(heldSchema) })),
  /** The slots that run below their concurrency for now. */
  throttles: z.record(
    z.string(),
    z.object({ limit: z.number(), loweredAt: z.number(), pausedUntil: z.number() }),
  ),
  /** For each prompt prefix sent lately, when the vendor can be expected to have it cached. */
  warmAt: z.record(z.string(), z.number()),
});
export type Book = z.infer<typeof bookSchema>;

/** A call that wants a place. */
export interface Claim extends Omit<Held, 'usd'> {
  concurrency: number;
  capUsd: number;
  /** What it costs with its full output cap, and with the lowest that is worth asking for. */
  mostUsd: number;
  leastUsd: number;
  /** Names the front of its prompt, if that is long enough for the vendor to cache. */
  prefix?: string;
}

export type Ruling = 'wait' | 'over-cap' | { usd: number; isFirstOfPrefix: boolean };

/** A copy to work on, without what has lapsed. */
export function openBook(stored: Book | undefined, now: number): Book {
  const { spentUsd = 0, holders = {}, throttles = {}, warmAt = {} } = stored ?? {};
  return {
    spentUsd,
    holders: Object.fromEntries(Object.entries(holders).filter(([, { expiresAt }]) => expiresAt > now)),
    throttles: { ...throttles },
    warmAt: Object.fromEntries(Object.entries(warmAt).filter(([, at]) => at > now - FORGET_PREFIX_MS)),
  };
}

function hasRoom(book: Book, inFlight: Held[], claim: Claim, now: number): boolean {
  const { limit = claim.concurrency, pausedUntil = 0 } = book.throttles[claim.slotId] ?? {};
  const taken = inFlight.filter(({ slotId }) => slotId === claim.slotId).length;
  return pausedUntil <= now && taken < Math.floor(limit);
}

/** Decides whether a call may start now, and notes its prefix in the book if it may. */
export function rule(book: Book, held: Held[], claim: Claim, now: number): Ruling {
  const leftUsd = claim.capUsd - book.spentUsd;
  if (claim.leastUsd > Math.max(0, leftUsd)) {
    return 'over-cap';
  }
  // What an earlier attempt of this job held died with it.
  const inFlight = held.filter(({ jobId, attempt }) => jobId !== claim.jobId || attempt >= claim.attempt);
  const warmAt = claim.prefix === undefined ? 0 : book.warmAt[claim.prefix];
  if (!hasRoom(book, inFlight, claim, now) || (warmAt ?? 0) > now) {
    return 'wait';
  }
  // Calls in flight seldom use all that they hold, so only a call that is alone settles for less.
  const heldUsd = inFlight.reduce((sum, { usd }) => sum + usd, 0);
  if (claim.mostUsd > 0 && heldUsd > 0 && claim.mostUsd > leftUsd - heldUsd) {
    return 'wait';
  }
  const isFirstOfPrefix = warmAt === undefined;
  if (claim.prefix !== undefined && isFirstOfPrefix) {
    book.warmAt[claim.prefix] = now + WARM_UP_MS;
  }
  return { usd: Math.min(claim.mostUsd, Math.max(0, leftUsd)), isFirstOfPrefix };
}

/** Halves the slot's concurrency, once for all the calls that were in flight together. */
export function noteThrottled(book: Book, claim: Claim, startedAt: number, pauseMs: number): void {
  const now = Date.now();
  const before = book.throttles[claim.slotId] ?? { limit: claim.concurrency, loweredAt: 0, pausedUntil: 0 };
  const lowered =
    startedAt > before.loweredAt ? { limit: Math.max(1, before.limit / 2), loweredAt: now } : before;
  book.throttles[claim.slotId] = { ...lowered, pausedUntil: Math.max(before.pausedUntil, now + pauseMs) };
}

export function noteAnswered(book: Book, claim: Claim): void {
  const before = book.throttles[claim.slotId];
  if (before) {
    book.throttles[claim.slotId] = { ...before, limit: Math.min(claim.concurrency, before.limit + RECOVERY) };
  }
}
