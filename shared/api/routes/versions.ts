import { rollBack, undoVersion } from '../../jobs/edit-suite.ts';
import { caseDifferences } from '../../revisions/case-differences.ts';
import { findVersion, listVersions, readSuite, readVersion } from '../../storage/suite-store.ts';
import { route } from '../route.ts';
import {
  differenceSchema,
  editedSchema,
  rollbackSchema,
  sliceQuerySchema,
  sliceSchema,
  suiteParamsSchema,
  versionPageQuerySchema,
  versionPageSchema,
  versionParamsSchema,
} from '../schemas/suites.ts';
import { sliceOf } from '../suites/slices.ts';
import { caseView, editedView, refOf } from '../suites/views.ts';

const list = route({
  name: 'listVersions',
  method: 'get',
  path: '/api/projects/:projectId/suites/:suiteId/versions',
  tag: 'Versions',
  summary: "A suite's history, newest first",
  access: 'viewer',
  params: suiteParamsSchema,
  query: versionPageQuerySchema,
  response: versionPageSchema,
  async handle({ ports, params, query: { after, limit } }) {
    await readVersion(ports.records, refOf(params));
    const found = await listVersions(ports.records, refOf(params), {
      after,
      limit: limit + 1,
      descending: true,
    });
    return { versions: found.slice(0, limit), next: found[limit] && found[limit - 1]?.version };
  },
});

const differences = route({
  name: 'listDifferences',
  method: 'get',
  path: '/api/projects/:projectId/suites/:suiteId/versions/:version/differences',
  tag: 'Versions',
  summary: 'The cases that a version changed, before and after',
  access: 'viewer',
  heavy: true,
  params: versionParamsSchema,
  query: sliceQuerySchema,
  response: sliceSchema(differenceSchema),
  async handle({ ports, params, query }) {
    const [ref, { version }] = [refOf(params), params];
    const hasEarlier = await findVersion(ports.records, ref, version - 1);
    const earlier = hasEarlier ? await readSuite(ports, ref, version - 1) : { cases: [] };
    const found = caseDifferences(earlier, await readSuite(ports, ref, version));
    return sliceOf(version, found, query, ({ id, before, after }) => ({
      id,
      before: before && caseView(before),
      after: after && caseView(after),
    }));
  },
});

const undo = route({
  name: 'undoVersion',
  method: 'post',
  path: '/api/projects/:projectId/suites/:suiteId/versions/:version/undo',
  tag: 'Versions',
  summary: 'Take back what one version did, and keep later work on other cases. Undoing an undo redoes',
  access: 'developer',
  heavy: true,
  params: versionParamsSchema,
  response: editedSchema,
  handle: async ({ ports, params, caller }) =>
    editedView(await undoVersion(ports, refOf(params), params.version, caller.name)),
});

const rollback = route({
  name: 'rollBack',
  method: 'post',
  path: '/api/projects/:projectId/suites/:suiteId/rollback',
  tag: 'Versions',
  summary: 'Make an earlier version the latest again, with its requirements',
  access: 'developer',
  heavy: true,
  params: suiteParamsSchema,
  body: rollbackSchema,
  response: editedSchema,
  handle: async ({ ports, params, body, caller }) =>
    editedView(await rollBack(ports, refOf(params), body, caller.name)),
});

export const versionRoutes = [list, differences, undo, rollback];
