import { wordingOf } from '../domain/authorship.ts';
import type { Suite } from '../domain/suite.ts';
import type { TestCase } from '../domain/test-case.ts';
import { copiesOf, copyOfCase } from '../library/library-case.ts';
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

function outdatedCases(earlier: Suite, later: Suite): TestCase[] {
  return caseDifferences(earlier, later).flatMap(({ before, after }) =>
    before && outdatesCopy(before, after) ? [before] : [],
  );
}

/** Flags the library's copies of the cases that changed between two versions, also those that lost their origin. */
export async function flagStaleCopies(
  records: Records,
  projectId: string,
  earlier: Suite,
  later: Suite,
): Promise<void> {
  const outdated = outdatedCases(earlier, later);
  if (outdated.length > 0) {
    const copies = copiesOf(await listLibrary(records, projectId), earlier, outdated);
    await markStale(
      records,
      projectId,
      copies.map(({ id }) => id),
    );
  }
}

/** Flags only the copies that name their origin, which needs no search. Someone who is editing is waiting. */
export function flagKnownStaleCopies(
  records: Records,
  projectId: string,
  earlier: Suite,
  later: Suite,
): Promise<void> {
  const ids = outdatedCases(earlier, later).map((testCase) => copyOfCase(earlier, testCase).id);
  return markStale(records, projectId, ids);
}
