import { traceRequirements } from '../../domain/coverage.ts';
import { NotFoundError } from '../../domain/errors.ts';
import { editSuite } from '../../jobs/edit-suite.ts';
import { readSuite } from '../../storage/suite-store.ts';
import { route } from '../route.ts';
import {
  caseDetailSchema,
  caseParamsSchema,
  caseQuerySchema,
  caseViewSchema,
  editedSchema,
  editsSchema,
  sliceSchema,
  suiteParamsSchema,
  uploadedFileSchema,
  versionQuerySchema,
} from '../schemas/suites.ts';
import { findCases } from '../suites/find-cases.ts';
import { readUpload } from '../suites/read-upload.ts';
import { sliceOf } from '../suites/slices.ts';
import { caseView, editedView, passageView, refOf, requirementView } from '../suites/views.ts';

const list = route({
  name: 'listCases',
  method: 'get',
  path: '/api/projects/:projectId/suites/:suiteId/cases',
  tag: 'Cases',
  summary: "A suite's cases, in order",
  access: 'viewer',
  heavy: true,
  params: suiteParamsSchema,
  query: caseQuerySchema,
  response: sliceSchema(caseViewSchema),
  async handle({ ports, params, query }) {
    const { version, cases } = await readSuite(ports, refOf(params), query.version);
    return sliceOf(version, findCases(cases, query), query, caseView);
  },
});

const read = route({
  name: 'getCase',
  method: 'get',
  path: '/api/projects/:projectId/suites/:suiteId/cases/:caseId',
  tag: 'Cases',
  summary: 'One case, with its requirements and the passages that they quote',
  access: 'viewer',
  heavy: true,
  params: caseParamsSchema,
  query: versionQuerySchema,
  response: caseDetailSchema,
  async handle({ ports, params, query }) {
    const suite = await readSuite(ports, refOf(params), query.version);
    const testCase = suite.cases.find(({ id }) => id === params.caseId);
    if (!testCase) {
      throw new NotFoundError(`The suite has no case ${params.caseId}.`);
    }
    const requirements = suite.requirements.filter(({ id }) => testCase.requirementIds.includes(id));
    const quoted = new Set(requirements.map(({ passageId }) => passageId));
    return {
      version: suite.version,
      case: caseView(testCase),
      requirements: traceRequirements({ ...suite, requirements }).map(requirementView),
      passages: suite.sections
        .flatMap(({ passages }) => passages.filter(({ id }) => quoted.has(id)))
        .map(passageView),
    };
  },
});

const edit = route({
  name: 'editCases',
  method: 'post',
  path: '/api/projects/:projectId/suites/:suiteId/edits',
  tag: 'Cases',
  summary:
    'Change, add, delete, approve or restore cases and decide proposals, as one version. A stale revision gets 409, and nothing is saved',
  access: 'developer',
  heavy: true,
  params: suiteParamsSchema,
  body: editsSchema,
  response: editedSchema,
  handle: async ({ ports, params, body, caller }) =>
    editedView(await editSuite(ports, refOf(params), body.edits, caller.name)),
});

const readWorkbook = route({
  name: 'editCasesFromWorkbook',
  method: 'post',
  path: '/api/projects/:projectId/suites/:suiteId/workbook-edits',
  tag: 'Cases',
  summary: 'Apply what was changed in an exported workbook, as one version',
  access: 'developer',
  heavy: true,
  params: suiteParamsSchema,
  body: uploadedFileSchema,
  response: editedSchema,
  async handle({ ports, project, params, body, caller }) {
    const suite = await readSuite(ports, refOf(params));
    const { name, bytes } = await readUpload(ports.blobs, project.id, body);
    const { readWorkbookEdits } = await import('../../exporters/excel/read-edits.ts');
    const { edits, warnings } = await readWorkbookEdits(name, bytes, suite);
    return editedView(await editSuite(ports, refOf(params), edits, caller.name), warnings);
  },
});

export const caseRoutes = [list, read, edit, readWorkbook];
