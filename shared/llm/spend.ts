import { NO_USAGE, type Spend, type Usage, usageSchema } from '../domain/usage.ts';
import type { Records } from '../ports.ts';
import { Collection } from '../storage/collection.ts';
import type { Slot } from './slots.ts';
import { VENDOR_FACTS } from './vendors.ts';

export const USAGE_ID = 'usage';

/** Shares of the input price. Other vendors' discounts vary by model, so they get a cautious one. */
const CACHE_READ = { anthropic: 0.1, openai: 0.5 };
const CACHE_WRITE = 1.25;

export interface Tokens {
  /** All of it, cached or not. */
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** One paid call. */
export interface Charge {
  slotId: string;
  step: string;
  spend: Spend;
}

/** Null when the slot has no price. */
export function costOf(slot: Slot, { input, output, cacheRead = 0, cacheWrite = 0 }: Tokens): number | null {
  if (!slot.price) {
    return null;
  }
  const readShare = CACHE_READ[VENDOR_FACTS[slot.vendor].protocol];
  const billedInput = input - cacheRead * (1 - readShare) + cacheWrite * (CACHE_WRITE - 1);
  return (billedInput * slot.price.input + output * slot.price.output) / 1_000_000;
}

/** A sum's cost is that of its priced calls, and null only when none of them has a price. */
export function addSpend(before: Spend | undefined, more: Spend): Spend {
  const costs = [before?.calls ? before.costUsd : null, more.costUsd].filter((cost) => cost !== null);
  return {
    calls: (before?.calls ?? 0) + more.calls,
    inputTokens: (before?.inputTokens ?? 0) + more.inputTokens,
    outputTokens: (before?.outputTokens ?? 0) + more.outputTokens,
    costUsd: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : null,
  };
}

export function withCharge(usage: Usage, { slotId, step, spend }: Charge): Usage {
  return {
    ...addSpend(usage, spend),
    reusedCalls: usage.reusedCalls,
    bySlot: { ...usage.bySlot, [slotId]: addSpend(usage.bySlot[slotId], spend) },
    byStep: { ...usage.byStep, [step]: addSpend(usage.byStep[step], spend) },
  };
}

export function usageRecord(records: Records, jobId: string): Collection<Usage> {
  return new Collection(records, `usage#${jobId}`, usageSchema);
}

/** What a job has spent so far, over all its attempts. */
export async function readUsage(records: Records, jobId: string): Promise<Usage> {
  return (await usageRecord(records, jobId).get(USAGE_ID)) ?? NO_USAGE;
}

export function formatUsd(usd: number): string {
  return `$${usd > 0 && usd < 0.01 ? Number(usd.toPrecision(2)) : usd.toFixed(2)}`;
}
