import type { Edit } from '../domain/edits.ts';
import { ConflictError, InputError, NotFoundError } from '../domain/errors.ts';
import type { Suite } from '../domain/suite.ts';
import type { Cause, SuiteRef } from '../domain/version.ts';
import { applyEdits } from '../revisions/apply-edits.ts';
import { rolledBack, withoutChanges } from '../revisions/go-back.ts';
import { flagKnownStaleCopies } from '../revisions/stale-copies.ts';
import { commitVersion, findVersion, readSuite, type SuiteStores } from '../storage/suite-store.ts';

/** A suite before and after a person's change. They are one object if nothing changed. */
export interface Edited {
  before: Suite;
  suite: Suite;
}

async function changeSuite(
  stores: SuiteStores,
  ref: SuiteRef,
  cause: Cause,
  change: (latest: Suite) => Suite,
): Promise<Edited> {
  const { suite, before = suite } = await commitVersion(stores, ref, cause, (latest) => {
    if (!latest) {
      throw new NotFoundError(`There is no suite ${ref.id}.`);
    }
    return change(latest);
  });
  await flagKnownStaleCopies(stores.records, ref.projectId, before, suite);
  return { before, suite };
}

/** Makes one version of all the edits, or fails and saves none. */
export function editSuite(stores: SuiteStores, ref: SuiteRef, edits: Edit[], by?: string): Promise<Edited> {
  return changeSuite(stores, ref, { kind: 'edit', by }, (latest) => applyEdits(latest, edits));
}

/** Takes back what one version did to the cases. Undoing an undo redoes. */
export async function undoVersion(
  stores: SuiteStores,
  ref: SuiteRef,
  version: number,
  by?: string,
): Promise<Edited> {
  const undone = await readSuite(stores, ref, version);
  if (!(await findVersion(stores.records, ref, version - 1))) {
    throw new InputError(`Version ${version} is the suite's first, so there is nothing to go back to.`);
  }
  const earlier = await readSuite(stores, ref, version - 1);
  return changeSuite(stores, ref, { kind: 'undo', by, ofVersion: version }, (latest) =>
    withoutChanges(latest, earlier, undone),
  );
}

/** Makes an earlier version the latest again. `from` is the latest that the person has seen. */
export async function rollBack(
  stores: SuiteStores,
  ref: SuiteRef,
  { from, to }: { from: number; to: number },
  by?: string,
): Promise<Edited> {
  const earlier = await readSuite(stores, ref, to);
  return changeSuite(stores, ref, { kind: 'rollback', by, ofVersion: to }, (latest) => {
    if (latest.version !== from) {
      throw new ConflictError(
        `The suite is now at version ${latest.version}, not ${from}. Read it again first.`,
      );
    }
    return to === from ? latest : rolledBack(latest, earlier);
  });
}
