import { z } from 'zod';
import { JOB_STATUSES, projectIdSchema } from '../../domain/job.ts';
import { LIMITS } from '../../domain/limits.ts';
import { jobOptionsSchema, LANGUAGES, STAGES, STYLES } from '../../domain/options.ts';
import { PERSONAS } from '../../domain/personas.ts';
import { DIMENSIONS } from '../../domain/rubric.ts';
import { caseStepSchema, PRIORITIES, testCaseSchema } from '../../domain/test-case.ts';
import { idSchema } from './common.ts';

/** One of a few words, in any letter case. Left empty, it counts as not given. */
function choice<const T extends readonly string[]>(values: T): z.ZodType<T[number] | undefined> {
  const tidy = (value: unknown): unknown =>
    typeof value === 'string' ? value.trim().toLowerCase() || undefined : value;
  return z.preprocess(tidy, z.enum(values).optional());
}

function succeeded<T extends z.ZodType>(data: T): z.ZodObject<{ success: z.ZodLiteral<true>; data: T }> {
  return z.object({ success: z.literal(true), data });
}

export const generateSchema = z.object({
  text: z.string().optional(),
  files: z
    .union([z.file(), z.array(z.file()).max(LIMITS.sources)], `give at most ${LIMITS.sources} files`)
    .optional(),
  prompt: jobOptionsSchema.shape.focus.optional().describe('What to concentrate on.'),
  stage: choice(STAGES).optional(),
  language: choice(LANGUAGES).optional(),
  style: choice(STYLES).optional(),
  enableReview: z.union([z.boolean(), z.stringbool()], 'give true or false').optional(),
  projectId: projectIdSchema.optional().describe('The project "default" unless given.'),
});
export type GenerateRequest = z.infer<typeof generateSchema>;

export const refineSchema = generateSchema.omit({ projectId: true }).extend({
  sessionId: z.string().min(1).max(80),
  editInstructions: z.string().optional().describe('What to change.'),
});
export type RefineRequest = z.infer<typeof refineSchema>;

export const sessionParamsSchema = z.object({ sessionId: idSchema });
export const SESSION_FILES = ['excel', 'markdown', 'xmind'] as const;
export const sessionFileParamsSchema = sessionParamsSchema.extend({ kind: z.enum(SESSION_FILES) });

const commentSchema = z.object({
  modelId: z.string(),
  vendor: z.string(),
  persona: z.enum(PERSONAS),
  personaName: z.string(),
  scores: z
    .record(z.enum([...DIMENSIONS, 'total']), z.number().nullable())
    .describe('Null where nothing applied.'),
  issues: z.array(z.string()),
  suggestions: z.array(z.string()),
  approved: z.boolean(),
});
export type Comment = z.infer<typeof commentSchema>;

const reviewRoundSchema = z.object({
  round: z.int(),
  comments: z.array(commentSchema),
  aggregatedScore: z.number(),
  aggregatedIssues: z.array(z.string()),
  passed: z.boolean(),
});
export type ReviewRound = z.infer<typeof reviewRoundSchema>;

const resultSchema = z.object({
  summary: z.string(),
  testPoints: z.array(
    z.object({
      module: z.string(),
      feature: z.string(),
      description: z.string(),
      priority: z.enum(PRIORITIES),
    }),
  ),
  testCases: z.array(
    testCaseSchema
      .pick({
        id: true,
        requirementIds: true,
        module: true,
        feature: true,
        title: true,
        preconditions: true,
        expectedResult: true,
        priority: true,
        type: true,
        automated: true,
      })
      .extend({ steps: z.array(z.string()) }),
  ),
  markdownOutput: z.string(),
  language: z.enum(LANGUAGES),
  stage: z.enum(STAGES),
  reviewRounds: z.array(reviewRoundSchema).optional(),
  finalScore: z.number().optional().describe('Absent when no model reviewed.'),
  warnings: z.array(z.string()),
});
export type Result = z.infer<typeof resultSchema>;

export const sessionSchema = succeeded(
  z.object({
    sessionId: z.string().describe("The job's id."),
    projectId: z.string(),
    status: z.enum(JOB_STATUSES),
    result: resultSchema.optional().describe('There once the status is complete or partial.'),
  }),
).meta({ id: 'Session' });
export type Session = z.infer<typeof sessionSchema>;

export const stagesQuerySchema = z.object({ lang: choice(LANGUAGES).optional() });

export const stagesSchema = succeeded(
  z.array(
    z.object({
      id: z.enum(STAGES),
      name: z.string(),
      description: z.string(),
      checkList: z.array(z.string()),
    }),
  ),
);

export const specToTestsSchema = z.object({
  file: z.file('give one file'),
  projectId: projectIdSchema,
  testStyle: choice(STYLES).optional(),
});

export const draftsSchema = z.object({
  jobId: z.string(),
  status: z.enum(JOB_STATUSES),
  generated: z.array(
    testCaseSchema.omit({ stamp: true, proposal: true }).extend({
      suite: z.string().describe('The same as "module".'),
      origin: z.object({ suiteId: z.string(), caseId: z.string() }),
    }),
  ),
  dropped: z.array(z.object({ title: z.string(), reason: z.string() })),
  warnings: z.array(z.string()),
});
export type Drafts = z.infer<typeof draftsSchema>;

const BULK_CASES = 1000;

/** Only the title is needed, and a step may be plain text. */
const bulkCaseSchema = testCaseSchema
  .pick({
    requirementIds: true,
    module: true,
    feature: true,
    preconditions: true,
    expectedResult: true,
    priority: true,
    type: true,
    automated: true,
    assumptions: true,
    examples: true,
  })
  .extend({
    id: z.string(),
    suite: z.string(),
    description: z.string(),
    tags: z.array(z.string()),
    steps: z.array(z.union([z.string(), caseStepSchema.extend({ expectedResult: z.string().optional() })])),
    origin: z.object({ suiteId: idSchema, caseId: z.string().min(1) }),
  })
  .partial()
  .extend({ title: z.string().trim().min(1) });
export type BulkCase = z.infer<typeof bulkCaseSchema>;

export const bulkSchema = z.object({
  projectId: projectIdSchema,
  testCases: z.array(bulkCaseSchema).max(BULK_CASES),
});

export const bulkResultSchema = succeeded(
  z.object({ added: z.int(), updated: z.int(), unchanged: z.int(), ids: z.array(z.string()) }),
);
