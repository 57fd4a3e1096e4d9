import { z } from 'zod';
import { caseChangeSchema, changesSchema } from '../../domain/changes.ts';
import { editSchema } from '../../domain/edits.ts';
import { FORMATS } from '../../domain/options.ts';
import { gapSchema, requirementSchema } from '../../domain/requirement.ts';
import { suiteReviewSchema } from '../../domain/review.ts';
import { passageSchema, sectionSchema } from '../../domain/section.ts';
import { suiteSchema } from '../../domain/suite.ts';
import { CASE_STATUSES, PRIORITIES, testCaseSchema } from '../../domain/test-case.ts';
import { versionSchema } from '../../domain/version.ts';
import { fileNameSchema, idSchema, projectParamsSchema } from './common.ts';
import { askedOptionsSchema, sourcesSchema } from './jobs.ts';

const MAX_EDITS = 20_000;
/** Far beyond any real case, and small enough for a page of them and for the library. */
const MAX_EDIT_CHARACTERS = 50_000;

const versionNumberSchema = z.coerce.number().int().min(1).max(99_999_999);
const countSchema = z.coerce.number().int().min(0);

export const suiteParamsSchema = projectParamsSchema.extend({ suiteId: idSchema });
export const caseParamsSchema = suiteParamsSchema.extend({ caseId: z.string().max(200) });
export const passageParamsSchema = suiteParamsSchema.extend({ passageId: idSchema });
export const versionParamsSchema = suiteParamsSchema.extend({ version: versionNumberSchema });

export const uploadedFileSchema = z.strictObject({ uploadId: idSchema, name: fileNameSchema });

export const versionQuerySchema = z.object({
  version: versionNumberSchema.optional().describe('The latest by default.'),
});

export const sliceQuerySchema = z.object({
  offset: countSchema.default(0),
  limit: countSchema.min(1).max(5000).default(200).describe('A page also ends at about 2.5 MB.'),
});
export type SliceQuery = z.infer<typeof sliceQuerySchema>;

export const listQuerySchema = sliceQuerySchema.extend(versionQuerySchema.shape);

export const caseQuerySchema = listQuerySchema.extend({
  status: z.enum(CASE_STATUSES).optional(),
  priority: z.enum(PRIORITIES).optional(),
  module: z.string().optional(),
  requirementId: z.string().optional(),
  search: z.string().max(500).optional().describe('Words that a case must all hold.'),
});
export type CaseQuery = z.infer<typeof caseQuerySchema>;

/** A part of one of a suite's lists. */
export interface Slice<T> {
  version: number;
  total: number;
  items: T[];
  next?: number;
}

export function sliceSchema<T>(item: z.ZodType<T>): z.ZodType<Slice<T>> {
  return z.object({
    version: z.int().describe('Name it when asking for the next page, so that all pages are of one version.'),
    total: z.int(),
    items: z.array(item),
    next: z.int().optional().describe('The offset of the next page. Absent on the last.'),
  });
}

const versionViewSchema = versionSchema.meta({ id: 'Version' });

export const suitePageQuerySchema = z.object({
  after: idSchema.optional().describe('The "next" of the page before.'),
  limit: countSchema.min(1).max(500).default(100),
});
export const suitePageSchema = z.object({
  suites: z.array(versionViewSchema).describe("Each suite's latest version, in the order of their ids."),
  next: z.string().optional(),
});
export type SuitePage = z.infer<typeof suitePageSchema>;

export const versionPageQuerySchema = suitePageQuerySchema.extend({
  after: versionNumberSchema.optional().describe('The "next" of the page before.'),
});
export const versionPageSchema = z.object({ versions: z.array(versionViewSchema), next: z.int().optional() });
export type VersionPage = z.infer<typeof versionPageSchema>;

export const caseViewSchema = testCaseSchema
  .omit({ stamp: true })
  .extend({ edited: z.boolean().describe('A person wrote or changed it, so no job will rewrite it.') })
  .meta({ id: 'Case' });
export type CaseView = z.infer<typeof caseViewSchema>;

export const passageViewSchema = passageSchema
  .extend({
    picture: passageSchema.shape.picture
      .unwrap()
      .omit({ image: true })
      .extend({ hasImage: z.boolean() })
      .optional(),
  })
  .meta({ id: 'Passage' });
export type PassageView = z.infer<typeof passageViewSchema>;

export const sectionViewSchema = sectionSchema.extend({ passages: z.array(passageViewSchema) });
export type SectionView = z.infer<typeof sectionViewSchema>;

export const requirementViewSchema = requirementSchema
  .omit({ facts: true, gap: true })
  .extend({
    status: z.enum(['covered', ...gapSchema.shape.kind.options]),
    reason: z.string().optional().describe('Why it has no case.'),
    caseIds: z.array(z.string()),
    libraryCaseIds: z.array(z.string()),
  })
  .meta({ id: 'Requirement' });
export type RequirementView = z.infer<typeof requirementViewSchema>;

export const caseDetailSchema = z.object({
  version: z.int(),
  case: caseViewSchema,
  requirements: z.array(requirementViewSchema),
  passages: z.array(passageViewSchema).describe('Those that the requirements quote.'),
});
export type CaseDetail = z.infer<typeof caseDetailSchema>;

export const suiteViewSchema = suiteSchema
  .pick({ id: true, version: true, branchOf: true, title: true, createdAt: true, status: true, engine: true })
  .extend(
    suiteSchema.pick({ language: true, style: true, stage: true, focus: true, summary: true, usage: true })
      .shape,
  )
  .extend({
    files: z.array(z.string()),
    counts: z.object({
      generated: z.int(),
      filteredOut: z.int(),
      ready: z.int(),
      requirements: z.int(),
      testable: z.int(),
      covered: z.int(),
      questions: z.int(),
      deleted: z.int(),
      warnings: z.int(),
      byStatus: z.record(z.enum(CASE_STATUSES), z.int()),
    }),
    modules: z.array(z.object({ module: z.string(), cases: z.int() })),
    review: suiteReviewSchema.omit({ sections: true }),
    changes: changesSchema
      .omit({ requirements: true, cases: true, affected: true })
      .extend({
        cases: z.record(caseChangeSchema.shape.change, z.int()),
        requirements: z.int(),
        affected: z.int(),
      })
      .optional()
      .describe('What the latest update or refinement did, in numbers.'),
  })
  .meta({ id: 'Suite' });
export type SuiteView = z.infer<typeof suiteViewSchema>;

export const differenceSchema = z.object({
  id: z.string(),
  before: caseViewSchema.optional(),
  after: caseViewSchema.optional(),
});
export type Difference = z.infer<typeof differenceSchema>;

const sizedEditSchema = editSchema.refine(
  (edit) => JSON.stringify(edit).length <= MAX_EDIT_CHARACTERS,
  `a case takes at most ${MAX_EDIT_CHARACTERS} characters in one edit`,
);
export const editsSchema = z.strictObject({ edits: z.array(sizedEditSchema).min(1).max(MAX_EDITS) });

export const editedSchema = z
  .object({
    version: z.int().describe('The version that was made, which is what undo takes.'),
    changed: z.boolean().describe('False if there was nothing to do, and no version was made.'),
    cases: z.array(caseViewSchema).describe('Those that were changed, added or brought back.'),
    hasMore: z.boolean().describe("Not all of them fit here. The version's differences list the rest."),
    removedIds: z.array(z.string()),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'Edited' });
export type EditedView = z.infer<typeof editedSchema>;

export const rollbackSchema = z.strictObject({
  to: z.int().min(1),
  from: z.int().min(1).describe('The latest version that the caller has seen.'),
});

/** A suite keeps its style, stage, language and focus. */
const revisionOptionsSchema = z
  .strictObject(askedOptionsSchema.shape)
  .omit({ style: true, stage: true, language: true, focus: true });

export const refineSuiteSchema = z.strictObject({
  instructions: z.string(),
  version: z
    .int()
    .min(1)
    .optional()
    .describe('An earlier version than the latest is refined as a new suite.'),
  options: revisionOptionsSchema.optional(),
});
export const updateSuiteSchema = sourcesSchema.extend({ options: revisionOptionsSchema.optional() });

export const exportSchema = z.strictObject({
  format: z.enum(FORMATS),
  version: z.int().min(1).optional(),
  template: uploadedFileSchema
    .optional()
    .describe("A team's own workbook to fill in. The format must be xlsx."),
});
