import { z } from 'zod';
import { FORMATS, type Format, LANGUAGES, type Language, STAGES, STYLES } from './choices.ts';

export * from './choices.ts';

/** The same value in each language that we write. */
export type Localised<T = string> = Record<Language, T>;

export const DEFAULT_FORMATS: Format[] = ['json', 'xlsx', 'md', 'xmind'];

/** What a job was asked for, with every default filled in. */
export const jobOptionsSchema = z.object({
  style: z.enum(STYLES),
  stage: z.enum(STAGES),
  language: z.enum(LANGUAGES),
  /** What the user wants the suite to concentrate on. */
  focus: z.string().max(2000),
  review: z.boolean(),
  threshold: z.number().min(0).max(100),
  maxRounds: z.int().min(1).max(10),
  formats: z.array(z.enum(FORMATS)),
  maxCostUsd: z.number().positive(),
  /** Ask the models again instead of reusing finished calls. */
  fresh: z.boolean(),
});
export type JobOptions = z.infer<typeof jobOptionsSchema>;
