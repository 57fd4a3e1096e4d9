import { z } from 'zod';
import { changesSchema } from './changes.ts';
import { LANGUAGES, STAGES, STYLES } from './options.ts';
import { locationSchema, questionSchema, requirementSchema } from './requirement.ts';
import { issueSchema, suiteReviewSchema } from './review.ts';
import { sectionSchema } from './section.ts';
import { droppedSchema, PRIORITIES, testCaseSchema } from './test-case.ts';
import { usageSchema } from './usage.ts';

export const FORMAT_VERSION = 1;
export const ENGINES = ['model', 'rules'] as const;

/** `uncovered` holds requirements that still need a model or a person. */
export const ACCOUNT_STATUSES = ['covered', 'uncovered', 'not-testable', 'unreadable', 'failed'] as const;
export type AccountStatus = (typeof ACCOUNT_STATUSES)[number];

/** What became of one section, table or picture. */
const accountEntrySchema = z.object({
  kind: z.enum(['section', 'table', 'picture']),
  /** The id of the section, the table or the picture's passage. */
  id: z.string(),
  title: z.string(),
  source: locationSchema,
  status: z.enum(ACCOUNT_STATUSES),
  reason: z.string().optional(),
});
export type AccountEntry = z.infer<typeof accountEntrySchema>;

/** A passage that no engine got to read: a picture without a vision model, or text in a failed section. */
export const unreadSchema = z.object({
  passageId: z.string(),
  status: z.enum(['unreadable', 'failed']),
  reason: z.string(),
});
export type Unread = z.infer<typeof unreadSchema>;

const testPointSchema = z.object({
  module: z.string(),
  feature: z.string(),
  description: z.string(),
  priority: z.enum(PRIORITIES),
  caseIds: z.array(z.string()),
});
export type TestPoint = z.infer<typeof testPointSchema>;

export const suiteSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** The same in every version: the id of the job that began it, unless that job named another. */
  id: z.string(),
  version: z.int(),
  /** Set on a suite that branched from an earlier version of another: the id that the library knows it by. */
  branchOf: z.string().optional(),
  title: z.string(),
  createdAt: z.iso.datetime(),
  status: z.enum(['complete', 'partial']),
  engine: z.enum(ENGINES),
  language: z.enum(LANGUAGES),
  style: z.enum(STYLES),
  stage: z.enum(STAGES),
  focus: z.string(),
  /** What a model said of the specification as a whole. The summary opens with it. */
  overview: z.string().default(''),
  summary: z.string(),
  requirements: z.array(requirementSchema),
  cases: z.array(testCaseSchema),
  dropped: z.array(droppedSchema),
  /** Cases that a person deleted, kept so that they can be restored. */
  deleted: z.array(testCaseSchema).default([]),
  questions: z.array(questionSchema),
  warnings: z.array(z.object({ message: z.string(), ofRefinement: z.boolean().optional() })),
  /** What code still finds wrong with the delivered cases, such as a boundary value that none tries. */
  findings: z.array(issueSchema),
  review: suiteReviewSchema,
  /** What the latest job on the suite used. */
  usage: usageSchema,
  changes: changesSchema.optional(),
  /** Case numbers are never reused, so this only grows. */
  nextCaseNumber: z.int(),
  nextDroppedNumber: z.int().default(1),
  /** The specification as it was read. */
  sections: z.array(sectionSchema),
  unread: z.array(unreadSchema),
  // These two follow from the fields above: see withDerivedViews.
  testPoints: z.array(testPointSchema),
  account: z.array(accountEntrySchema),
});
export type Suite = z.infer<typeof suiteSchema>;
