import { z } from 'zod';
import { affectedSchema } from '../domain/changes.ts';
import { questionSchema, requirementSchema } from '../domain/requirement.ts';
import { issueSchema, sectionReviewSchema } from '../domain/review.ts';
import { unreadSchema } from '../domain/suite.ts';
import { draftSchema, droppedSchema, testCaseSchema } from '../domain/test-case.ts';
import { briefSchema } from '../engines/engine.ts';

/** What a job on an existing suite has settled before any engine runs. */
export const planSchema = z.object({
  baseVersion: z.int(),
  /** The requirements that need no work, as they now stand, each with the id that it had. */
  kept: z.array(z.object({ was: z.string(), requirement: requirementSchema })),
  /** What is still unread among the passages that need no work. */
  unread: z.array(unreadSchema),
  /** The suite's files that were supplied anew, each with its new name. */
  replaced: z.array(z.tuple([z.string(), z.string()])),
  affected: z.array(affectedSchema.omit({ caseIds: true })),
});
export type Plan = z.infer<typeof planSchema>;

/** What one section's work has to know of the suite as it was. */
const earlierSchema = z.object({
  /** The passages to analyse. The section's others only give context. */
  passageIds: z.array(z.string()),
  /** Requirements that may live on in those passages. Each `passageId` is the new one. */
  requirements: z.array(requirementSchema),
  /** Those of them whose cases or review an earlier job could not finish. */
  unfinishedIds: z.array(z.string()),
  cases: z.array(testCaseSchema),
  /** For a refinement: this section's number, from 1, and how many there are. */
  part: z.tuple([z.int(), z.int()]).optional(),
});
export type Earlier = z.infer<typeof earlierSchema>;

export const assignmentSchema = z.object({ brief: briefSchema, earlier: earlierSchema.optional() });
export type Assignment = z.infer<typeof assignmentSchema>;

/** A requirement that was analysed again, and the one that it was. */
export const descentSchema = z.object({
  id: z.string(),
  was: z.string(),
  change: z.enum(['none', 'reworded', 'unfinished']),
});
export type Descent = z.infer<typeof descentSchema>;

/** What one section, or all of them together, came to. A draft that revises a case has that case's id. */
export const harvestSchema = z.object({
  requirements: z.array(requirementSchema),
  descents: z.array(descentSchema),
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
