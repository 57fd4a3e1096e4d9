import { ConflictError } from '../domain/errors.ts';
import { shortHash } from '../domain/hash.ts';
import { settleSuite } from '../domain/settle-suite.ts';
import type { Suite } from '../domain/suite.ts';
import type { Dropped, TestCase } from '../domain/test-case.ts';
import { caseDifferences, casesById, isSameCase } from './case-differences.ts';

/** The same for two versions exactly when their cases cite the same requirements by the same ids. */
export function specificationOf({ requirements, sections }: Suite): string {
  return shortHash([requirements.map(({ id, text }) => [id, text]), sections.map(({ id }) => id)]);
}

/** Revisions only grow, so that an edit made on any earlier state of a case is still a conflict. */
function reviver(latest: Suite): (testCase: TestCase) => TestCase {
  const current = casesById(latest);
  const deleted = casesById({ cases: latest.deleted });
  return (testCase) => {
    const now = current.get(testCase.id);
    const { revision } = now ?? deleted.get(testCase.id) ?? testCase;
    return { ...testCase, revision: isSameCase(now, testCase) ? revision : revision + 1 };
  };
}

function deletedBeside(cases: TestCase[], latest: Suite): TestCase[] {
  const present = casesById({ cases });
  return [...latest.deleted, ...latest.cases].filter(({ id }) => !present.has(id));
}

/** Puts cases that come back after the ones that they followed in `earlier`. */
function inOldPlaces(cases: TestCase[], returning: Map<string, TestCase>, earlier: Suite): TestCase[] {
  const present = casesById({ cases });
  const first: TestCase[] = [];
  const followers = new Map<string, TestCase[]>();
  let run = first;
  for (const { id } of earlier.cases) {
    const returned = returning.get(id);
    if (returned) {
      run.push(returned);
    } else if (present.has(id)) {
      run = [];
      followers.set(id, run);
    }
  }
  return [...first, ...cases.flatMap((testCase) => [testCase, ...(followers.get(testCase.id) ?? [])])];
}

function droppedWithout(latest: Suite, earlier: Suite, undone: Suite): Dropped[] {
  const idsIn = ({ dropped }: Suite): Set<string> => new Set(dropped.map(({ draft }) => draft.id));
  const [before, after, now] = [idsIn(earlier), idsIn(undone), idsIn(latest)];
  return [
    ...latest.dropped.filter(({ draft }) => before.has(draft.id) || !after.has(draft.id)),
    ...earlier.dropped.filter(({ draft }) => !after.has(draft.id) && !now.has(draft.id)),
  ];
}

/** Takes back what changed from `earlier` to `undone`, and keeps what has been done to other cases since. */
export function withoutChanges(latest: Suite, earlier: Suite, undone: Suite): Suite {
  if (new Set([latest, earlier, undone].map(specificationOf)).size > 1) {
    throw new ConflictError(
      `Version ${undone.version} cannot be undone by itself, because the specification has changed. Roll back to version ${earlier.version} instead.`,
    );
  }
  const revive = reviver(latest);
  const cases = casesById(latest);
  const returning = new Map<string, TestCase>();
  for (const { id, before, after } of caseDifferences(earlier, undone)) {
    if (!isSameCase(cases.get(id), after)) {
      throw new ConflictError(`${id} has changed since version ${undone.version}, so nothing was undone.`);
    }
    if (before) {
      (after ? cases : returning).set(id, revive(before));
    } else {
      cases.delete(id);
    }
  }
  const restored = inOldPlaces([...cases.values()], returning, earlier);
  return settleSuite({
    ...latest,
    cases: restored,
    deleted: deletedBeside(restored, latest),
    dropped: droppedWithout(latest, earlier, undone),
  });
}

/** The whole suite as it is in `earlier`. The cases which that lacks count as deleted, and their ids stay taken. */
export function rolledBack(latest: Suite, earlier: Suite): Suite {
  const cases = earlier.cases.map(reviver(latest));
  const nextCaseNumber = Math.max(latest.nextCaseNumber, earlier.nextCaseNumber);
  const nextDroppedNumber = Math.max(latest.nextDroppedNumber, earlier.nextDroppedNumber);
  return { ...earlier, cases, deleted: deletedBeside(cases, latest), nextCaseNumber, nextDroppedNumber };
}
