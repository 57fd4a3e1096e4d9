import { z } from 'zod';
import { PERSONAS } from './personas.ts';
import { DIMENSIONS, RUBRIC_ITEMS } from './rubric.ts';

/** A fault that a persona or a code check found. `target` and `item` are its identity; `text` is not. */
export const issueSchema = z.object({
  /** The id of a case or of a requirement. */
  target: z.string(),
  item: z.enum(RUBRIC_ITEMS),
  text: z.string(),
});
export type Issue = z.infer<typeof issueSchema>;

export const reviewSchema = z.object({
  persona: z.enum(PERSONAS),
  slotId: z.string(),
  scores: z.partialRecord(z.enum(RUBRIC_ITEMS), z.number()),
  notApplicable: z.array(z.object({ item: z.enum(RUBRIC_ITEMS), reason: z.string() })),
  total: z.number(),
  issues: z.array(issueSchema),
});
export type Review = z.infer<typeof reviewSchema>;

export const missingReviewSchema = z.object({ persona: z.enum(PERSONAS), reason: z.string() });

export const roundSchema = z.object({
  round: z.int(),
  /** The mean of the reviews that arrived; null if none did. */
  score: z.number().nullable(),
  reviews: z.array(reviewSchema),
  missing: z.array(missingReviewSchema),
  /** What code found wrong with this round's cases. */
  findings: z.array(issueSchema),
});
export type Round = z.infer<typeof roundSchema>;

/** The first three are the stop conditions. `interrupted` means that a review or revision could not be had. */
export const STOP_REASONS = ['threshold', 'no-new-issues', 'max-rounds', 'interrupted'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const verdictSchema = z.object({
  stop: z.enum(STOP_REASONS),
  /** The best round, whose cases are the ones delivered. */
  keptRound: z.int(),
  score: z.number().nullable(),
  passed: z.boolean(),
  rounds: z.array(roundSchema),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const sectionReviewSchema = verdictSchema.extend({
  sectionId: z.string(),
  title: z.string(),
  /** Its weight in the suite's score. */
  requirements: z.int(),
  /** Those that were reviewed. One that an update changes leaves the list, and takes its weight along. */
  requirementIds: z.array(z.string()).default([]),
});
export type SectionReview = z.infer<typeof sectionReviewSchema>;

const scoreBreakdownSchema = z.object({
  score: z.number().nullable(),
  dimensions: z.partialRecord(z.enum(DIMENSIONS), z.number()),
  personas: z.partialRecord(z.enum(PERSONAS), z.number()),
});
export type ScoreBreakdown = z.infer<typeof scoreBreakdownSchema>;

/** The score is null, and the rest empty, when no model reviewed. */
export const suiteReviewSchema = scoreBreakdownSchema.extend({
  passed: z.boolean(),
  threshold: z.number(),
  /** The suite as it stood after each round. A section that had stopped counts with its last round. */
  rounds: z.array(scoreBreakdownSchema.extend({ round: z.int() })),
  weakestSection: z.object({ sectionId: z.string(), title: z.string(), score: z.number() }).optional(),
  sections: z.array(sectionReviewSchema),
});
export type SuiteReview = z.infer<typeof suiteReviewSchema>;
