import {
  type InfiniteData,
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { Difference, VersionPage } from '../../shared/api/schemas/suites.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { get } from './request.ts';
import { readPages, suitePath } from './suites.ts';

export function useVersions(
  ref: SuiteRef,
  latest: number,
): UseInfiniteQueryResult<InfiniteData<VersionPage>> {
  return useInfiniteQuery({
    queryKey: ['versions', ref, latest],
    queryFn: ({ pageParam }) => get<VersionPage>(suitePath(ref, 'versions'), { after: pageParam }),
    initialPageParam: latest + 1,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
}

export function useDifferences(ref: SuiteRef, version: number): UseQueryResult<Difference[]> {
  return useQuery({
    queryKey: ['differences', ref, version],
    queryFn: () => readPages<Difference>(suitePath(ref, 'versions', version, 'differences')),
    staleTime: Infinity,
  });
}
