import type { z } from 'zod';
import { affectedSchema, caseChangeSchema, requirementChangeSchema } from '../../domain/changes.ts';
import { traceRequirements } from '../../domain/coverage.ts';
import { questionSchema } from '../../domain/requirement.ts';
import { issueSchema, sectionReviewSchema } from '../../domain/review.ts';
import { type Suite, suiteSchema, unreadSchema } from '../../domain/suite.ts';
import { droppedSchema } from '../../domain/test-case.ts';
import { readSuite } from '../../storage/suite-store.ts';
import { type Route, route } from '../route.ts';
import {
  caseViewSchema,
  listQuerySchema,
  requirementViewSchema,
  sectionViewSchema,
  sliceSchema,
  suiteParamsSchema,
} from '../schemas/suites.ts';
import { sliceOf } from '../suites/slices.ts';
import { caseView, passageView, refOf, requirementView } from '../suites/views.ts';

interface SuiteList<T> {
  name: string;
  path: string;
  summary: string;
  item: z.ZodType<T>;
  of(suite: Suite): T[];
}

function listRoute<T>({ name, path, summary, item, of }: SuiteList<T>): Route {
  return route({
    name,
    method: 'get',
    path: `/api/projects/:projectId/suites/:suiteId/${path}`,
    tag: 'Suites',
    summary,
    access: 'viewer',
    heavy: true,
    params: suiteParamsSchema,
    query: listQuerySchema,
    response: sliceSchema(item),
    async handle({ ports, params, query }) {
      const suite = await readSuite(ports, refOf(params), query.version);
      return sliceOf(suite.version, of(suite), query, (shown) => shown);
    },
  });
}

/** Every list that grows with a suite comes in pages. */
export const suiteListRoutes = [
  listRoute({
    name: 'listRequirements',
    path: 'requirements',
    summary: 'The requirements, each with its cases or the reason why it has none',
    item: requirementViewSchema,
    of: (suite) => traceRequirements(suite).map(requirementView),
  }),
  listRoute({
    name: 'listSections',
    path: 'sections',
    summary: "The specification as it was read. A requirement's passageId names one of these passages",
    item: sectionViewSchema,
    of: ({ sections }) =>
      sections.map((section) => ({ ...section, passages: section.passages.map(passageView) })),
  }),
  listRoute({
    name: 'listUnread',
    path: 'unread',
    summary: 'The passages that no engine got to read, and why',
    item: unreadSchema,
    of: ({ unread }) => unread,
  }),
  listRoute({
    name: 'listDropped',
    path: 'dropped',
    summary: 'The drafts that were filtered out, and why',
    item: droppedSchema,
    of: ({ dropped }) => dropped,
  }),
  listRoute({
    name: 'listDeleted',
    path: 'deleted',
    summary: 'The cases that people deleted',
    item: caseViewSchema,
    of: ({ deleted }) => deleted.map(caseView),
  }),
  listRoute({
    name: 'listQuestions',
    path: 'questions',
    summary: "Questions for the specification's author",
    item: questionSchema,
    of: ({ questions }) => questions,
  }),
  listRoute({
    name: 'listWarnings',
    path: 'warnings',
    summary: 'What is missing, or was not read',
    item: suiteSchema.shape.warnings.element,
    of: ({ warnings }) => warnings,
  }),
  listRoute({
    name: 'listFindings',
    path: 'findings',
    summary: 'What code still finds wrong with the cases',
    item: issueSchema,
    of: ({ findings }) => findings,
  }),
  listRoute({
    name: 'listReviews',
    path: 'reviews',
    summary: "Each section's rounds, with the personas' scores and issues",
    item: sectionReviewSchema,
    of: ({ review }) => review.sections,
  }),
  listRoute({
    name: 'listTestPoints',
    path: 'test-points',
    summary: 'The features, each with its cases',
    item: suiteSchema.shape.testPoints.element,
    of: ({ testPoints }) => testPoints,
  }),
  listRoute({
    name: 'listAccount',
    path: 'account',
    summary: 'What became of every section, table and picture',
    item: suiteSchema.shape.account.element,
    of: ({ account }) => account,
  }),
  listRoute({
    name: 'listRequirementChanges',
    path: 'changes/requirements',
    summary: 'The requirements that the latest update found changed, in their old and new wording',
    item: requirementChangeSchema,
    of: ({ changes }) => changes?.requirements ?? [],
  }),
  listRoute({
    name: 'listCaseChanges',
    path: 'changes/cases',
    summary: 'The cases that the latest update or refinement did not keep as they were',
    item: caseChangeSchema,
    of: ({ changes }) => changes?.cases ?? [],
  }),
  listRoute({
    name: 'listAffected',
    path: 'changes/affected',
    summary: 'What changed that other requirements refer to, with the cases of those',
    item: affectedSchema,
    of: ({ changes }) => changes?.affected ?? [],
  }),
];
