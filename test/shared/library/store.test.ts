import { copiesOf, copyOfCase, libraryCaseOf } from '../../../shared/library/library-case.ts';
import {
  deleteLibraryCase,
  importCases,
  listLibrary,
  markStale,
  pageLibrary,
  readLibraryCase,
} from '../../../shared/library/library-store.ts';
import { temporaryStores } from '../../support/stores.ts';
import { caseWith } from '../../support/suites.ts';

const { records } = temporaryStores();
const MANY = Array.from({ length: 120 }, (_, number) => libraryCaseOf({ title: `Renew loan ${number}` }));

async function allPages(project, query) {
  const pages = [await pageLibrary(records, project, query)];
  while (pages.at(-1).next) {
    pages.push(await pageLibrary(records, project, { ...query, after: pages.at(-1).next }));
  }
  return pages.map(({ cases }) => cases);
}

test('an import can be repeated, even at the same time, and stays in its project', async () => {
  const both = await Promise.all([importCases(records, 'a', MANY), importCases(records, 'a', MANY)]);

  expect(both[0].added + both[1].added).toBe(120);
  expect(await importCases(records, 'a', MANY)).toMatchObject({ added: 0, updated: 0, unchanged: 120 });
  expect(await listLibrary(records, 'a')).toHaveLength(120);
  expect(await listLibrary(records, 'other')).toEqual([]);
});

test.each([{ limit: 60 }, { limit: 60, search: 'LOAN' }])('pages give each case once: %j', async (query) => {
  await importCases(records, 'b', MANY);
  const pages = await allPages('b', query);

  expect(pages.map(({ length }) => length)).toEqual([60, 60]);
  expect(new Set(pages.flat().map(({ id }) => id)).size).toBe(120);
});

test('search needs every word, in either language, and puts titles first', async () => {
  const cases = [
    { title: 'Pay at the desk', steps: [{ action: 'Show the overdue fine' }] },
    { title: 'Waive an overdue fine' },
    { title: '逾期图书不能续借', externalId: 'C42' },
  ];
  await importCases(records, 'c', cases.map(libraryCaseOf));
  const titles = async (search) =>
    (await pageLibrary(records, 'c', { search })).cases.map(({ title }) => title);

  expect(await titles('fine overdue')).toEqual(['Waive an overdue fine', 'Pay at the desk']);
  expect(await titles('续借 c42')).toEqual(['逾期图书不能续借']);
  expect(await titles('"fine overdue"')).toEqual([]);
});

test('a stale copy stays stale until its revision replaces it', async () => {
  const copy = copyOfCase({ id: 's' }, caseWith());
  await importCases(records, 'd', [copy]);
  await markStale(records, 'd', [copy.id, 'unknown']);
  await importCases(records, 'd', [copy]);
  expect(await listLibrary(records, 'd')).toMatchObject([{ stale: true }]);

  const revised = copyOfCase({ id: 'branch', branchOf: 's' }, caseWith({ title: 'Renew online' }));
  expect(await importCases(records, 'd', [revised])).toMatchObject({ added: 0, updated: 1 });
  expect(await listLibrary(records, 'd')).toMatchObject([{ title: 'Renew online', stale: false }]);

  await deleteLibraryCase(records, 'd', copy.id);
  await expect(readLibraryCase(records, 'd', copy.id)).rejects.toThrow(/has no case/);
});

test('copies are known by their origin, or else by their id and title', () => {
  const ours = [
    copyOfCase({ id: 's' }, caseWith()),
    libraryCaseOf({ externalId: 'TC-001', title: 'Renew a loan' }),
  ];
  const others = [
    copyOfCase({ id: 't' }, caseWith()),
    libraryCaseOf({ externalId: 'TC-001', title: 'Sign in' }),
  ];
  expect(copiesOf([...ours, ...others], { id: 's' }, [caseWith()])).toEqual(ours);
});

test('a case too large for a record stops the import before it starts', async () => {
  const huge = libraryCaseOf({ title: 'Huge', description: 'x'.repeat(400_000) });
  await expect(importCases(records, 'e', [...MANY, huge])).rejects.toThrow(/"Huge" is over 300 KB/);
  expect(await listLibrary(records, 'e')).toEqual([]);
});
