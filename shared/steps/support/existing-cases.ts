import type { Language } from '../../domain/options.ts';
import type { Suite } from '../../domain/suite.ts';
import type { Draft, Dropped } from '../../domain/test-case.ts';
import type { ExistingCase } from '../../engines/engine.ts';
import { storedJobLibrary } from '../../library/job-library.ts';
import { copiesOf } from '../../library/library-case.ts';
import { listLibrary } from '../../library/library-store.ts';
import type { Harvest } from '../../revisions/plan.ts';
import { droppedAsDuplicate } from '../../test-design/duplicates.ts';
import type { Base } from './base.ts';
import type { StepContext } from './step.ts';

/** The project's library and the job's own, less the copies of the suite that is being revised. */
export async function libraryFor({ job, services }: StepContext, suite?: Suite): Promise<ExistingCase[]> {
  const [project, own] = await Promise.all([
    listLibrary(services.records, job.projectId),
    job.libraryKey === undefined ? [] : storedJobLibrary(services.blobs, job.libraryKey).read(),
  ]);
  const library = [...project, ...own];
  const copies = new Set(suite && copiesOf(library, suite, [...suite.cases, ...suite.deleted]));
  return library.filter((testCase) => !copies.has(testCase));
}

/** The suite's cases as they will stand after this job, which a new draft must not repeat. */
export function standingCases({ suite, plan }: Base, harvest: Harvest): Draft[] {
  const unchanged = new Set(
    [...plan.kept, ...harvest.descents.filter(({ change }) => change === 'none')].map(({ was }) => was),
  );
  const drafts = new Map(harvest.drafts.map((draft) => [draft.id, draft]));
  const withdrawn = new Set(harvest.dropped.map(({ draft }) => draft.id));
  return suite.cases.flatMap((testCase) => {
    const stays =
      testCase.status !== 'obsolete' &&
      !withdrawn.has(testCase.id) &&
      testCase.requirementIds.every((id) => unchanged.has(id));
    return drafts.get(testCase.id) ?? (stays ? testCase : []);
  });
}

/** The critic is shown the suite's cases as a library, but a draft that repeats one of them is a plain duplicate. */
export function asSuiteDuplicates(dropped: Dropped[], cases: Draft[], language: Language): Dropped[] {
  const byId = new Map(cases.map((testCase) => [testCase.id, testCase]));
  return dropped.map((entry) => {
    const other = entry.kind === 'in-library' && byId.get(entry.duplicateOf ?? '');
    return other
      ? droppedAsDuplicate({ draft: entry.draft, other, inLibrary: false, certain: true }, language)
      : entry;
  });
}
