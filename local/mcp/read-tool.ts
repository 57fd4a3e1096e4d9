import { stat } from 'node:fs/promises';
import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { caseQuerySchema } from '../../shared/api/schemas/suites.ts';
import { findCases } from '../../shared/api/suites/find-cases.ts';
import { sliceOf } from '../../shared/api/suites/slices.ts';
import { caseView, requirementView } from '../../shared/api/suites/views.ts';
import { traceRequirements } from '../../shared/domain/coverage.ts';
import { InputError } from '../../shared/domain/errors.ts';
import type { Suite } from '../../shared/domain/suite.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { type Confines, confinedFile } from '../agents/confine.ts';
import { readUserFile } from '../runtime/local-sources.ts';
import { suiteField } from './job-tools.ts';

/** About 8,000 tokens. Clients cut or refuse a much longer result. */
const PAGE_BYTES = 30_000;

const PARTS = ['cases', 'requirements', 'questions', 'warnings', 'dropped', 'changes'] as const;
const { status, priority, module, requirementId, search } = caseQuerySchema.shape;

const inputSchema = z.strictObject({
  suite: suiteField,
  part: z
    .enum(PARTS)
    .default('cases')
    .describe('dropped: drafts that were filtered out. changes: what the latest update or refinement did.'),
  offset: z.int().min(0).default(0).describe('The `next` of the page before.'),
  limit: z.int().min(1).max(200).default(25).describe('A page also ends at about 30 KB.'),
  status,
  priority,
  module,
  requirement_id: requirementId,
  search,
});
type Query = z.infer<typeof inputSchema>;

const pageSchema = z.object({
  version: z.int(),
  total: z.int(),
  items: z.array(z.looseObject({})),
  next: z.int().optional().describe('Absent on the last page.'),
});

function itemsOf(suite: Suite, query: Query): object[] {
  const { part, offset, limit, suite: _path, requirement_id, ...filters } = query;
  if (part === 'cases') {
    return findCases(suite.cases, { ...filters, requirementId: requirement_id, offset, limit }).map(caseView);
  }
  if (requirement_id !== undefined || Object.keys(filters).length > 0) {
    throw new InputError(`The filters apply only to cases, not to ${part}.`);
  }
  if (part === 'requirements') {
    return traceRequirements(suite).map(requirementView);
  }
  return part === 'changes' ? (suite.changes?.cases ?? []) : suite[part];
}

/** Keeps the last suite that it read, since a client asks for one page after another. */
function suiteReader(): (path: string) => Promise<Suite> {
  let last: { stamp: string; suite: Suite } | undefined;
  return async (path) => {
    const file = await stat(path).catch(() => undefined);
    const stamp = [path, file?.size, file?.ctimeMs].join();
    if (last?.stamp !== stamp) {
      last = { stamp, suite: readSuiteFile(path, await readUserFile(path)) };
    }
    return last.suite;
  };
}

export function addReadTool(server: McpServer, confines: Confines): void {
  const read = suiteReader();
  server.registerTool(
    'read_suite',
    {
      description:
        "Read a page of a suite's cases, requirements, questions for the specification's author, or warnings. Cases can be filtered.",
      inputSchema,
      outputSchema: pageSchema,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async (query) => {
      const suite = await read(confinedFile(confines, query.suite));
      const page = sliceOf(suite.version, itemsOf(suite, query), query, (item) => item, PAGE_BYTES);
      return { content: [{ type: 'text', text: JSON.stringify(page) }], structuredContent: { ...page } };
    },
  );
}
