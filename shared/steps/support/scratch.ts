import { z } from 'zod';
import type { Job } from '../../domain/job.ts';
import type { Persona } from '../../domain/personas.ts';
import { questionSchema, requirementSchema } from '../../domain/requirement.ts';
import {
  issueSchema,
  missingReviewSchema,
  type Round,
  reviewSchema,
  roundSchema,
  sectionReviewSchema,
} from '../../domain/review.ts';
import { sectionSchema } from '../../domain/section.ts';
import { unreadSchema } from '../../domain/suite.ts';
import { draftSchema, droppedSchema } from '../../domain/test-case.ts';
import {
  type Analysis,
  analysisSchema,
  type Brief,
  briefSchema,
  draftingSchema,
} from '../../engines/engine.ts';
import type { Blobs } from '../../ports.ts';
import { JsonBlob } from '../../storage/json-blob.ts';
import { keys } from '../../storage/keys.ts';

const outlineSchema = z.object({
  title: z.string(),
  sections: z.array(sectionSchema),
  questions: z.array(questionSchema),
  warnings: z.array(z.string()),
});
export type Outline = z.infer<typeof outlineSchema>;

const roundCasesSchema = z.object({ drafting: draftingSchema, findings: z.array(issueSchema) });
export type RoundCases = z.infer<typeof roundCasesSchema>;

const reviewOutcomeSchema = z.union([reviewSchema, missingReviewSchema]);
export type ReviewOutcome = z.infer<typeof reviewOutcomeSchema>;

/** What one section, or all of them together, came to. Draft ids here are unique in the job. */
const harvestSchema = z.object({
  requirements: z.array(requirementSchema),
  drafts: z.array(draftSchema),
  dropped: z.array(droppedSchema),
  questions: z.array(questionSchema),
  unread: z.array(unreadSchema),
  warnings: z.array(z.string()),
  findings: z.array(issueSchema),
  reviews: z.array(sectionReviewSchema),
  /** Work that was lost, which makes the suite partial. */
  losses: z.array(z.string()),
});
export type Harvest = z.infer<typeof harvestSchema>;

const critiquedSchema = harvestSchema.extend({ summary: z.string() });
export type Critiqued = z.infer<typeof critiquedSchema>;

/** What the steps of one attempt leave for each other. Each blob has one writer. */
export class Scratch {
  private readonly prefix: string;

  constructor(
    private readonly blobs: Blobs,
    job: Job,
  ) {
    this.prefix = `${keys.scratch(job)}${job.attempt}/`;
  }

  outline(): JsonBlob<Outline> {
    return this.blob('outline', outlineSchema);
  }

  brief(section: number): JsonBlob<Brief> {
    return this.blob(`${section}/brief`, briefSchema);
  }

  analysis(section: number): JsonBlob<Analysis> {
    return this.blob(`${section}/analysis`, analysisSchema);
  }

  cases(section: number, round: number): JsonBlob<RoundCases> {
    return this.blob(`${section}/${round}-cases`, roundCasesSchema);
  }

  review(section: number, round: number, persona: Persona): JsonBlob<ReviewOutcome> {
    return this.blob(`${section}/${round}-${persona}`, reviewOutcomeSchema);
  }

  /** The section's rounds up to and including this one. */
  rounds(section: number, round: number): JsonBlob<Round[]> {
    return this.blob(`${section}/${round}-rounds`, z.array(roundSchema));
  }

  harvest(section: number): JsonBlob<Harvest> {
    return this.blob(`${section}/harvest`, harvestSchema);
  }

  critiqued(): JsonBlob<Critiqued> {
    return this.blob('critiqued', critiquedSchema);
  }

  private blob<T>(name: string, schema: z.ZodType<T>): JsonBlob<T> {
    return new JsonBlob(this.blobs, `${this.prefix}${name}.json`, schema);
  }
}
