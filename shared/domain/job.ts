import { z } from 'zod';
import { sourceSchema } from './document.ts';
import { jobOptionsSchema } from './options.ts';
import { ENGINES } from './suite.ts';

export const DEFAULT_PROJECT = 'default';

/** Project ids appear in blob keys and URLs. */
export const projectIdSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,62}$/, 'a project id has lower-case letters, digits, "-" and "_"');

export const JOB_STATUSES = ['queued', 'running', 'complete', 'partial', 'failed', 'cancelled'] as const;

export const failureSchema = z.object({ name: z.string(), message: z.string() });

export const jobSchema = z.object({
  id: z.string(),
  projectId: projectIdSchema,
  title: z.string(),
  status: z.enum(JOB_STATUSES),
  /** Resuming starts a new attempt, which redoes every step but pays only for the calls that are missing. */
  attempt: z.int(),
  engine: z.enum(ENGINES),
  sources: z.array(sourceSchema),
  options: jobOptionsSchema,
  /** Jobs with the same id here, as in a batch, share one cost cap and each slot's concurrency. */
  budgetId: z.string().optional(),
  /** Where its exports go in the blob store. Ends in "/". */
  exportPrefix: z.string(),
  /** The exports' names under that prefix. */
  files: z.array(z.string()),
  error: failureSchema.optional(),
  createdAt: z.iso.datetime(),
  endedAt: z.iso.datetime().optional(),
});
export type Job = z.infer<typeof jobSchema>;

export function hasEnded(job: Pick<Job, 'status'>): boolean {
  return job.status !== 'queued' && job.status !== 'running';
}
