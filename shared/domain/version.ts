import { z } from 'zod';
import { jobOptionsSchema } from './options.ts';

/** `import` is a suite.json that was brought in, with whatever was edited in it. */
const VERSION_KINDS = ['generate', 'update', 'refine', 'edit', 'undo', 'rollback', 'import'] as const;

/** One entry in a suite's history. */
export const versionSchema = z.object({
  suiteId: z.string(),
  version: z.int(),
  kind: z.enum(VERSION_KINDS),
  at: z.iso.datetime(),
  /** The person who made it. A job's version has `jobId` instead. */
  by: z.string().optional(),
  jobId: z.string().optional(),
  attempt: z.int().optional(),
  /** The version that it undid, or went back to. */
  ofVersion: z.int().optional(),
  /** What a refinement was asked for. */
  instructions: z.string().optional(),
  title: z.string(),
  status: z.enum(['complete', 'partial']),
  /** How its cases are written, which a later job on the suite keeps to. */
  options: jobOptionsSchema.pick({ style: true, stage: true, language: true, focus: true }),
  /** How many cases it holds that are not obsolete, and how many of those wait for a person. */
  cases: z.int(),
  needsReview: z.int(),
});
export type Version = z.infer<typeof versionSchema>;

/** Why a version is being made. */
export type Cause = Pick<Version, 'kind' | 'by' | 'jobId' | 'attempt' | 'ofVersion' | 'instructions'>;

export interface SuiteRef {
  projectId: string;
  id: string;
}
