import { z } from 'zod';

export const LANGUAGES = ['en', 'zh'] as const;
export const STYLES = ['procedural', 'bdd', 'tdd'] as const;
export const STAGES = ['requirement', 'development', 'prerelease'] as const;
export const FORMATS = [
  'json',
  'xlsx',
  'md',
  'xmind',
  'questions',
  'gherkin',
  'testrail',
  'xray',
  'zephyr',
  'qase',
  'azure',
  'zentao',
  'testlink',
] as const;

export type Language = (typeof LANGUAGES)[number];
export type Style = (typeof STYLES)[number];
export type Stage = (typeof STAGES)[number];
export type Format = (typeof FORMATS)[number];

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
