import { z } from 'zod';
import { LANGUAGES } from './options.ts';

export const VENDORS = [
  'anthropic',
  'openai',
  'deepseek',
  'minimax',
  'qwen',
  'gemini',
  'moonshot',
  'zhipu',
  'custom',
  'bedrock',
] as const;
export type Vendor = (typeof VENDORS)[number];

/** Strict, because a misspelt `baseUrl` would send the specification to the vendor's own host. */
export const modelSlotSchema = z.strictObject({
  id: z.string().min(1),
  label: z.string().optional(),
  vendor: z.enum(VENDORS),
  model: z.string().optional(),
  baseUrl: z.string().optional(),
  apiKey: z.string().optional(),
  role: z.enum(['generator', 'reviewer', 'both']).default('both'),
  params: z.record(z.string(), z.unknown()).optional(),
  /** Calls in flight. */
  concurrency: z.int().min(1).optional(),
  contextTokens: z.int().min(2048).optional(),
  vision: z.boolean().optional(),
  /** How long the model may be silent before a call is tried again. Node's fetch gives up by itself at 300. */
  timeoutSeconds: z.number().positive().max(295).optional(),
  /** US dollars per million tokens. */
  price: z.object({ input: z.number().min(0), output: z.number().min(0) }).optional(),
});
export type ModelSlot = z.infer<typeof modelSlotSchema>;

export const settingsSchema = z.object({
  /** With no slot, the rules engine runs. */
  models: z.array(modelSlotSchema).default([]),
  language: z.enum(LANGUAGES).default('en'),
  enableReviewLoop: z.boolean().default(true),
  reviewScoreThreshold: z.number().min(0).max(100).default(90),
  maxReviewRounds: z.int().min(1).max(10).default(5),
  maxCostUsd: z.number().positive().default(25),
  standalonePort: z.int().min(0).max(65_535).default(3456),
  outputDir: z.string().min(1).default('./testcase-output'),
  /** Where an agent or a chat may name files, beside its workspace. */
  allowedFolders: z.array(z.string().min(1)).optional(),
});
export type Settings = z.infer<typeof settingsSchema>;
