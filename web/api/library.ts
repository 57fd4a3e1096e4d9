import {
  type InfiniteData,
  keepPreviousData,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from '@tanstack/react-query';
import type { Imported } from '../../shared/api/schemas/library.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import type { LibraryPage } from '../../shared/library/library-store.ts';
import { upload } from './files.ts';
import { queryClient } from './query-client.ts';
import { get, post, projectPath, send } from './request.ts';
import { suitePath } from './suites.ts';

export function useLibrary(
  projectId: string,
  search: string,
): UseInfiniteQueryResult<InfiniteData<LibraryPage>> {
  return useInfiniteQuery({
    queryKey: ['library', projectId, search],
    queryFn: ({ pageParam }) =>
      get<LibraryPage>(projectPath(projectId, 'library'), { search, after: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
}

function thenReread<T>(changing: Promise<T>): Promise<T> {
  return changing.finally(() => queryClient.invalidateQueries({ queryKey: ['library'] }));
}

export function importSuiteCases(ref: SuiteRef, caseIds: string[]): Promise<Imported> {
  return thenReread(post(suitePath(ref, 'library'), { cases: caseIds }));
}

export async function importLibraryFile(projectId: string, file: File): Promise<Imported> {
  return thenReread(post(projectPath(projectId, 'library', 'files'), await upload(projectId, file)));
}

export function deleteLibraryCase(projectId: string, id: string): Promise<unknown> {
  return thenReread(send('DELETE', projectPath(projectId, 'library', 'cases', id)));
}
