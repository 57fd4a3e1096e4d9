import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Download } from '../../shared/api/schemas/common.ts';
import type { Format } from '../../shared/domain/options.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { upload } from './files.ts';
import { get, post } from './request.ts';
import { suitePath } from './suites.ts';

export async function downloadExport(ref: SuiteRef, format: Format, workbook?: File): Promise<void> {
  const template = workbook && (await upload(ref.projectId, workbook));
  const { url, name } = await post<Download>(suitePath(ref, 'exports'), { format, template });
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}

export function usePicture(ref: SuiteRef, passageId: string): UseQueryResult<Download> {
  return useQuery({
    queryKey: ['picture', ref, passageId],
    queryFn: () => get<Download>(suitePath(ref, 'pictures', passageId)),
    staleTime: ({ state }) => (state.data ? (Date.parse(state.data.expiresAt) - state.dataUpdatedAt) / 2 : 0),
  });
}
