import { wordingOf } from '../domain/authorship.ts';
import type { Suite } from '../domain/suite.ts';
import type { TestCase } from '../domain/test-case.ts';
import { copiesOf } from '../library/library-case.ts';
import { listLibrary, markStale } from '../library/library-store.ts';
import type { Records } from '../ports.ts';
import { caseDifferences } from './case-differences.ts';

/** An approval leaves a copy as good as it was. */
function outdatesCopy(before: TestCase, after: TestCase | undefined): boolean {
  if (!after || after.status === 'obsolete' || after.status === 'needs-review') {
    return true;
  }
  return wordingOf(before) !== wordingOf(after);
}

/** Flags the library's copies of the cases that changed between two versions of a suite. */
export async function flagStaleCopies(
  records: Records,
  projectId: string,
  earlier: Suite,
  later: Suite,
): Promise<void> {
  const outdated = caseDifferences(earlier, later).flatMap(({ before, after }) =>
    before && outdatesCopy(before, after) ? [before] : [],
  );
  if (outdated.length > 0) {
    const copies = copiesOf(await listLibrary(records, projectId), earlier, outdated);
    await markStale(
      records,
      projectId,
      copies.map(({ id }) => id),
    );
  }
}
