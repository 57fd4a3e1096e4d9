import { randomUUID } from 'node:crypto';
import { ConflictError } from '../domain/errors.ts';
import { type Suite, suiteSchema } from '../domain/suite.ts';
import { NO_USAGE } from '../domain/usage.ts';
import type { SuiteRef } from '../domain/version.ts';
import { rolledBack } from '../revisions/go-back.ts';
import { flagStaleCopies } from '../revisions/stale-copies.ts';
import { commitVersion, findVersion, type SuiteStores } from '../storage/suite-store.ts';
import { branchSuite } from './revise-suite.ts';

/** Parsing puts the keys in one order. What a job used and did is no part of what a person can have edited. */
function contentOf(suite: Suite): string {
  return JSON.stringify(suiteSchema.parse({ ...suite, usage: NO_USAGE, changes: undefined }));
}

/**
 * Makes a suite.json the latest version of a stored suite, so that edits made in the file count like any other.
 * If the stored suite has moved on since the file was written, the file becomes a branch, and both are kept.
 */
export async function adoptSuite(stores: SuiteStores, projectId: string, file: Suite): Promise<SuiteRef> {
  const ref = { projectId, id: file.id };
  const stored = await findVersion(stores.records, ref);
  if (stored && stored.version !== file.version) {
    return branchSuite(stores, file, { projectId, id: randomUUID() });
  }
  const { before, suite } = await commitVersion(stores, ref, { kind: 'import' }, (latest) => {
    if (!latest) {
      return file;
    }
    if (latest.version !== file.version) {
      throw new ConflictError('Someone else changed this suite just now. Run the command again.');
    }
    return contentOf(latest) === contentOf(file) ? latest : rolledBack(latest, file);
  });
  await flagStaleCopies(stores.records, projectId, before ?? suite, suite);
  return ref;
}
