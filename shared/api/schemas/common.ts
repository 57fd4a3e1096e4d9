// The files in this folder import only zod and the domain, so that a browser bundle can use them.
import { z } from 'zod';
import { projectIdSchema } from '../../domain/job.ts';

/** The body of every failure. */
export const errorBodySchema = z
  .object({
    success: z.literal(false),
    error: z.string().describe('What went wrong, and what to do about it.'),
    code: z.string().describe('The kind of failure, such as InputError.'),
  })
  .meta({ id: 'Error' });
export type ErrorBody = z.infer<typeof errorBodySchema>;

/** The id of a job, a suite or an upload. These become parts of storage keys. */
export const idSchema = z.string().regex(/^[\w-]{1,80}$/, 'an id has letters, digits, "-" and "_"');

export const projectParamsSchema = z.object({ projectId: projectIdSchema });

export const fileNameSchema = z.string().trim().min(1).max(255);

export const idempotencyHeadersSchema = z.object({
  'idempotency-key': z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe('Repeating a request with the same key gives the same job instead of a new one.'),
});

export const downloadSchema = z
  .object({ name: z.string(), url: z.string(), expiresAt: z.iso.datetime() })
  .meta({ id: 'Download' });
export type Download = z.infer<typeof downloadSchema>;
