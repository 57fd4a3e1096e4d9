import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type {
  CaseView,
  RequirementView,
  SectionView,
  Slice,
  SuitePage,
  SuiteView,
} from '../../shared/api/schemas/suites.ts';
import type { Affected, CaseChange, RequirementChange } from '../../shared/domain/changes.ts';
import type { SectionReview } from '../../shared/domain/review.ts';
import type { Suite } from '../../shared/domain/suite.ts';
import type { SuiteRef, Version } from '../../shared/domain/version.ts';
import { queryClient } from './query-client.ts';
import { get, projectPath } from './request.ts';

/** What every view of a suite needs. The other lists are fetched by the views that show them. */
export interface StoredSuite {
  suite: SuiteView;
  cases: CaseView[];
  /** The version at which it was last read whole. Since then, only its cases have been edited. */
  readAt: number;
}

export interface SuiteLists
  extends Pick<Suite, 'dropped' | 'questions' | 'warnings' | 'findings' | 'account' | 'unread'> {
  cases: CaseView[];
  deleted: CaseView[];
  requirements: RequirementView[];
  sections: SectionView[];
  reviews: SectionReview[];
  'changes/requirements': RequirementChange[];
  'changes/cases': CaseChange[];
  'changes/affected': Affected[];
}

const LONGEST_PAGE = 5000;
/** Each edit leaves a copy of a list behind, which must not pile up. */
const KEEP_LISTS_MS = 20_000;

export function suitePath({ projectId, id }: SuiteRef, ...parts: (string | number)[]): string {
  return projectPath(projectId, 'suites', id, ...parts);
}

export async function readPages<T>(path: string, version?: number): Promise<T[]> {
  let items: T[] = [];
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page: Slice<T> = await get(path, { version, offset, limit: LONGEST_PAGE });
    items = items.concat(page.items);
    offset = page.next;
  }
  return items;
}

export function suiteKey({ projectId, id }: SuiteRef): string[] {
  return ['suite', projectId, id];
}

async function readSuite(ref: SuiteRef): Promise<StoredSuite> {
  const suite = await get<SuiteView>(suitePath(ref));
  const known = queryClient.getQueryData<StoredSuite>(suiteKey(ref));
  if (known?.suite.version === suite.version) {
    return known;
  }
  return { suite, cases: await readPages(suitePath(ref, 'cases'), suite.version), readAt: suite.version };
}

export function useStoredSuite(ref: SuiteRef): UseQueryResult<StoredSuite> {
  return useQuery({
    queryKey: suiteKey(ref),
    queryFn: () => readSuite(ref),
    // Comparing thousands of cases with their earlier selves costs more than it saves.
    structuralSharing: false,
    // Whoever comes back from a job must not first see the suite as it was before.
    gcTime: 0,
  });
}

export function rereadSuite(ref: SuiteRef): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: suiteKey(ref) });
}

/** One of a version's lists. Until it comes, the list of the version before stays in view. */
export function useVersionList<Name extends keyof SuiteLists>(
  ref: SuiteRef,
  name: Name,
  version: number,
): UseQueryResult<SuiteLists[Name]> {
  return useQuery({
    queryKey: ['suite-list', ref.projectId, ref.id, name, version],
    queryFn: () => readPages(suitePath(ref, ...name.split('/')), version) as Promise<SuiteLists[Name]>,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: Infinity,
    gcTime: KEEP_LISTS_MS,
  });
}

async function readSuites(projectId: string): Promise<Version[]> {
  const all: Version[] = [];
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: SuitePage = await get(projectPath(projectId, 'suites'), { after, limit: 500 });
    all.push(...page.suites);
    after = page.next;
  }
  return all;
}

export function useSuites(projectId: string): UseQueryResult<Version[]> {
  return useQuery({ queryKey: ['suites', projectId], queryFn: () => readSuites(projectId) });
}
