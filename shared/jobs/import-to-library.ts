import { InputError } from '../domain/errors.ts';
import type { Suite } from '../domain/suite.ts';
import type { TestCase } from '../domain/test-case.ts';
import type { SuiteRef } from '../domain/version.ts';
import { copyOfCase } from '../library/library-case.ts';
import { type ImportResult, importCases } from '../library/library-store.ts';
import { casesById } from '../revisions/case-differences.ts';
import { readSuite, type SuiteStores } from '../storage/suite-store.ts';

/** `current` is every case that is neither obsolete nor waiting for a person. */
export type Selection = 'approved' | 'current' | string[];

function isFit({ status }: TestCase): boolean {
  return status === 'approved' || status === 'draft';
}

function selected(suite: Suite, selection: Selection): TestCase[] {
  if (typeof selection === 'string') {
    return suite.cases.filter((testCase) =>
      selection === 'current' ? isFit(testCase) : testCase.status === 'approved',
    );
  }
  const cases = casesById(suite);
  return selection.map((id) => {
    const testCase = cases.get(id);
    if (!testCase || !isFit(testCase)) {
      const reason = testCase ? `The status of ${id} is ${testCase.status}` : `The suite has no case ${id}`;
      throw new InputError(`${reason}, so nothing was added to the library.`);
    }
    return testCase;
  });
}

/** Copies cases into the project's library. Each copy names its origin, and replaces any earlier copy. */
export async function importToLibrary(
  stores: SuiteStores,
  ref: SuiteRef,
  selection: Selection,
): Promise<ImportResult> {
  const suite = await readSuite(stores, ref);
  const copies = selected(suite, selection).map((testCase) => copyOfCase(suite, testCase));
  return importCases(stores.records, ref.projectId, copies);
}
