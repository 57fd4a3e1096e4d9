import { z } from 'zod';
import { projectIdSchema } from './job.ts';
import { jobOptionsSchema } from './options.ts';

/** Each role may do all that the ones before it may. A viewer creates nothing. */
export const ROLES = ['viewer', 'developer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Stands for every project, present and future, in a grant. */
export const EVERY_PROJECT = '*';

export const projectSchema = z.object({
  id: projectIdSchema,
  name: z.string().trim().min(1).max(100),
  /** While this is off, no job starts in the project. What it already holds stays readable. */
  specToTest: z.boolean(),
  /** The options of a job that does not choose its own. */
  defaults: z.strictObject(jobOptionsSchema.omit({ fresh: true }).shape).partial(),
});
export type Project = z.infer<typeof projectSchema>;
