import { z } from 'zod';

const spendSchema = z.object({
  calls: z.int(),
  /** Cached input included. */
  inputTokens: z.int(),
  outputTokens: z.int(),
  /** Null when the slots that were called have no price. */
  costUsd: z.number().nullable(),
});
export type Spend = z.infer<typeof spendSchema>;

export const usageSchema = spendSchema.extend({
  /** Calls that an earlier run had finished, which cost nothing and are not in `calls`. */
  reusedCalls: z.int(),
  bySlot: z.record(z.string(), spendSchema),
  byStep: z.record(z.string(), spendSchema),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = {
  calls: 0,
  inputTokens: 0,
  outputTokens: 0,
  costUsd: 0,
  reusedCalls: 0,
  bySlot: {},
  byStep: {},
};
