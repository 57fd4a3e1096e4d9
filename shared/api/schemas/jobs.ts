import { z } from 'zod';
import { jobEventSchema } from '../../domain/events.ts';
import { jobSchema } from '../../domain/job.ts';
import { LIMITS } from '../../domain/limits.ts';
import { jobOptionsSchema } from '../../domain/options.ts';
import { usageSchema } from '../../domain/usage.ts';
import { downloadSchema, fileNameSchema, idSchema, projectParamsSchema } from './common.ts';
import { modelsSchema } from './service.ts';

export const jobParamsSchema = projectParamsSchema.extend({ jobId: idSchema });

export const uploadRequestSchema = z.strictObject({
  name: fileNameSchema,
  bytes: z.int().min(1).describe("The file's size. The URL takes nothing larger."),
});

export const uploadSchema = z.object({
  uploadId: idSchema,
  name: z.string(),
  url: z.string(),
  fields: z.record(z.string(), z.string()).describe('Post these as a form, then the file as "file".'),
  expiresAt: z.iso.datetime(),
});
export type Upload = z.infer<typeof uploadSchema>;

/** A specification: uploaded files, text, or both. */
export const sourcesSchema = z.strictObject({
  sources: z
    .array(z.object({ uploadId: idSchema, name: fileNameSchema }))
    .max(LIMITS.sources)
    .optional(),
  text: z.string().optional(),
});
export type AskedSources = z.infer<typeof sourcesSchema>;

/** Strict, so that a misspelt option is refused and not silently left at its default. */
export const askedOptionsSchema = z.strictObject(jobOptionsSchema.shape).partial().meta({ id: 'Options' });

export const newJobSchema = sourcesSchema.extend({ options: askedOptionsSchema.optional() });
export type NewJob = z.infer<typeof newJobSchema>;

export const resumeSchema = z.strictObject({ maxCostUsd: jobOptionsSchema.shape.maxCostUsd.optional() });

export const jobViewSchema = jobSchema
  .omit({ exportPrefix: true, libraryKey: true, budgetId: true })
  .extend({
    suiteId: z.string(),
    sources: z.array(z.object({ name: z.string(), bytes: z.int() })),
  })
  .meta({ id: 'Job' });
export type JobView = z.infer<typeof jobViewSchema>;

export const jobStatusSchema = jobViewSchema.extend({
  usage: usageSchema.describe('What it has used so far.'),
});
export type JobStatus = z.infer<typeof jobStatusSchema>;

export const jobPageQuerySchema = z.object({
  after: z
    .string()
    .regex(/^[\w:.-]{1,120}$/)
    .optional()
    .describe('The "next" of the page before.'),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});

export const jobPageSchema = z.object({ jobs: z.array(jobViewSchema), next: z.string().optional() });
export type JobPage = z.infer<typeof jobPageSchema>;

const eventNumberSchema = z.coerce.number().int().min(0).max(99_999_999);

export const eventsQuerySchema = z.object({
  after: eventNumberSchema.default(0).describe('The number of the last event seen.'),
  limit: z.coerce.number().int().min(1).max(1000).default(500),
});

export const eventsHeadersSchema = z.object({ 'last-event-id': eventNumberSchema.optional() });

export const eventPageSchema = z.object({
  events: z.array(jobEventSchema),
  ended: z.boolean().describe('The job has ended, and no event follows these.'),
});
export type EventPage = z.infer<typeof eventPageSchema>;

export const downloadsSchema = z.object({
  downloads: z.array(downloadSchema.extend({ file: z.string().describe("Its name in the job's files.") })),
});
export type Downloads = z.infer<typeof downloadsSchema>;

export const estimateSchema = usageSchema
  .omit({ reusedCalls: true })
  .extend(modelsSchema.shape)
  .extend({
    title: z.string(),
    sections: z.int(),
    warnings: z.array(z.string()),
    thinkingTokens: z.int(),
    unpriced: z.array(z.string()).describe('The slots that would be called and have no price.'),
    maxCostUsd: z.number(),
    overCap: z.boolean().describe('The job would be refused unless its cap is raised.'),
  });
export type Estimate = z.infer<typeof estimateSchema>;
