import { z } from 'zod';
import { importToLibrary } from '../../jobs/import-to-library.ts';
import { libraryCaseOf, libraryCaseSchema, newLibraryCaseSchema } from '../../library/library-case.ts';
import {
  deleteLibraryCase,
  type ImportResult,
  importCases,
  pageLibrary,
  readLibraryCase,
} from '../../library/library-store.ts';
import { readLibraryFile } from '../../library/read-library-file.ts';
import { route } from '../route.ts';
import { projectParamsSchema } from '../schemas/common.ts';
import {
  type Imported,
  importedSchema,
  libraryCaseParamsSchema,
  libraryQuerySchema,
  selectionSchema,
} from '../schemas/library.ts';
import { suiteParamsSchema, uploadedFileSchema } from '../schemas/suites.ts';
import { readUpload } from '../suites/read-upload.ts';
import { fitting } from '../suites/slices.ts';
import { refOf } from '../suites/views.ts';

const caseSchema = libraryCaseSchema.meta({ id: 'LibraryCase' });

/** The ids of a large import would not fit in a response. */
function counted({ added, updated, unchanged }: ImportResult): Imported {
  return { added, updated, unchanged };
}

const list = route({
  name: 'listLibrary',
  method: 'get',
  path: '/api/projects/:projectId/library',
  tag: 'Library',
  summary: "A project's library, in the order of its ids or, with a search, best match first",
  access: 'viewer',
  heavy: true,
  params: projectParamsSchema,
  query: libraryQuerySchema,
  response: z.object({ cases: z.array(caseSchema), next: z.string().optional() }),
  async handle({ ports, project, query }) {
    const page = await pageLibrary(ports.records, project.id, query);
    const limit = fitting(page.cases).length;
    return limit < page.cases.length ? pageLibrary(ports.records, project.id, { ...query, limit }) : page;
  },
});

const read = route({
  name: 'getLibraryCase',
  method: 'get',
  path: '/api/projects/:projectId/library/cases/:caseId',
  tag: 'Library',
  summary: 'One library case',
  access: 'viewer',
  params: libraryCaseParamsSchema,
  response: caseSchema,
  handle: ({ ports, project, params }) => readLibraryCase(ports.records, project.id, params.caseId),
});

const remove = route({
  name: 'deleteLibraryCase',
  method: 'delete',
  path: '/api/projects/:projectId/library/cases/:caseId',
  tag: 'Library',
  summary: 'Take a case out of the library',
  access: 'developer',
  params: libraryCaseParamsSchema,
  response: z.object({ id: z.string() }),
  async handle({ ports, project, params }) {
    await deleteLibraryCase(ports.records, project.id, params.caseId);
    return { id: params.caseId };
  },
});

const add = route({
  name: 'addLibraryCases',
  method: 'post',
  path: '/api/projects/:projectId/library/cases',
  tag: 'Library',
  summary: 'Add cases. Sending the same ones again adds nothing',
  access: 'developer',
  heavy: true,
  params: projectParamsSchema,
  body: z.strictObject({ cases: z.array(newLibraryCaseSchema) }),
  response: importedSchema,
  handle: async ({ ports, project, body }) =>
    counted(await importCases(ports.records, project.id, body.cases.map(libraryCaseOf))),
});

const addFile = route({
  name: 'importLibraryFile',
  method: 'post',
  path: '/api/projects/:projectId/library/files',
  tag: 'Library',
  summary: "Add the cases in an uploaded sheet, or in a test manager's export",
  access: 'developer',
  heavy: true,
  params: projectParamsSchema,
  body: uploadedFileSchema,
  response: importedSchema,
  async handle({ ports, project, body }) {
    const { name, bytes } = await readUpload(ports.blobs, project.id, body);
    return counted(await importCases(ports.records, project.id, await readLibraryFile(name, bytes)));
  },
});

const addFromSuite = route({
  name: 'importToLibrary',
  method: 'post',
  path: '/api/projects/:projectId/suites/:suiteId/library',
  tag: 'Library',
  summary: "Copy a suite's cases into the library. A copy is flagged as stale when its origin changes",
  access: 'developer',
  heavy: true,
  params: suiteParamsSchema,
  body: selectionSchema,
  response: importedSchema,
  handle: async ({ ports, params, body }) => counted(await importToLibrary(ports, refOf(params), body.cases)),
});

export const libraryRoutes = [list, read, remove, add, addFile, addFromSuite];
