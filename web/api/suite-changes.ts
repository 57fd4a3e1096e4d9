import type { AskedSources, JobView } from '../../shared/api/schemas/jobs.ts';
import type { EditedView, SuiteView } from '../../shared/api/schemas/suites.ts';
import type { Edit } from '../../shared/domain/edits.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { upload } from './files.ts';
import { startJob } from './jobs.ts';
import { queryClient } from './query-client.ts';
import { get, post } from './request.ts';
import { rereadSuite, type StoredSuite, suiteKey, suitePath } from './suites.ts';

/** The page's copy after an edit, unless the reply leaves something open: others' edits, or a new case's place. */
async function patched(ref: SuiteRef, edited: EditedView): Promise<StoredSuite | undefined> {
  const known = queryClient.getQueryData<StoredSuite>(suiteKey(ref));
  const changed = new Map(edited.cases.map((testCase) => [testCase.id, testCase]));
  const inPlace = known?.cases.filter(({ id }) => changed.has(id)).length;
  if (known?.suite.version !== edited.version - 1 || edited.hasMore || inPlace !== changed.size) {
    return undefined;
  }
  const removed = new Set(edited.removedIds);
  return {
    ...known,
    suite: await get<SuiteView>(suitePath(ref), { version: edited.version }),
    cases: known.cases.filter(({ id }) => !removed.has(id)).map((one) => changed.get(one.id) ?? one),
  };
}

async function editCases(ref: SuiteRef, path: string, body?: unknown): Promise<EditedView> {
  const edited = await post<EditedView>(path, body);
  // The edit is saved by now, so a failure to read must not pass for a failure to save.
  const stored = await patched(ref, edited).catch(() => undefined);
  if (stored) {
    await queryClient.cancelQueries({ queryKey: suiteKey(ref) });
    queryClient.setQueryData(suiteKey(ref), stored);
  } else {
    await rereadSuite(ref);
  }
  return edited;
}

export function saveEdits(ref: SuiteRef, edits: Edit[]): Promise<EditedView> {
  return editCases(ref, suitePath(ref, 'edits'), { edits });
}

export function undoVersion(ref: SuiteRef, version: number): Promise<EditedView> {
  return editCases(ref, suitePath(ref, 'versions', version, 'undo'));
}

export async function applyWorkbook(ref: SuiteRef, workbook: File): Promise<EditedView> {
  return editCases(ref, suitePath(ref, 'workbook-edits'), await upload(ref.projectId, workbook));
}

export function rollBack(ref: SuiteRef, versions: { from: number; to: number }): Promise<EditedView> {
  return post<EditedView>(suitePath(ref, 'rollback'), versions).finally(() => rereadSuite(ref));
}

export function refineSuite(ref: SuiteRef, instructions: string): Promise<JobView> {
  return startJob(suitePath(ref, 'refine'), { instructions });
}

export function updateSuite(ref: SuiteRef, sources: AskedSources): Promise<JobView> {
  return startJob(suitePath(ref, 'update'), sources);
}
