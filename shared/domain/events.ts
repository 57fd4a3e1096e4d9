import { z } from 'zod';
import { failureSchema } from './job.ts';
import { PERSONAS } from './personas.ts';
import { STOP_REASONS } from './review.ts';

/** Sections are numbered from 0, in the order of the document. */
const section = z.int();
const round = z.int();

/** Progress is a typed fact. Each host words it, and none holds more of a document than a heading. */
const progressSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('job-started') }),
  z.object({ type: z.literal('notice'), message: z.string() }),
  z.object({ type: z.literal('sources-read'), files: z.array(z.string()), sections: z.int() }),
  z.object({ type: z.literal('section-analysed'), section, title: z.string(), requirements: z.int() }),
  z.object({ type: z.literal('cases-drafted'), section, round, cases: z.int(), changed: z.int() }),
  z.object({
    type: z.literal('review-ended'),
    section,
    round,
    persona: z.enum(PERSONAS),
    /** Null when the review could not be had. */
    score: z.number().nullable(),
    issues: z.int(),
  }),
  z.object({ type: z.literal('round-scored'), section, round, score: z.number().nullable() }),
  z.object({
    type: z.literal('section-ended'),
    section,
    title: z.string(),
    cases: z.int(),
    score: z.number().nullable(),
    stop: z.enum(STOP_REASONS).optional(),
    failure: z.string().optional(),
  }),
  z.object({ type: z.literal('critique-started'), drafts: z.int() }),
  z.object({ type: z.literal('critique-ended'), ready: z.int(), filteredOut: z.int() }),
  z.object({ type: z.literal('suite-formatted'), cases: z.int() }),
  z.object({
    type: z.literal('job-ended'),
    status: z.enum(['complete', 'partial', 'failed', 'cancelled']),
    error: failureSchema.optional(),
  }),
]);
export type Progress = z.infer<typeof progressSchema>;

/** Numbers run from 1 without a gap, so a client resumes from the last one that it saw. */
export const jobEventSchema = z.intersection(
  z.object({ jobId: z.string(), number: z.int(), at: z.iso.datetime() }),
  progressSchema,
);
export type JobEvent = z.infer<typeof jobEventSchema>;
