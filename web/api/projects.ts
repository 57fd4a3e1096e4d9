import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Me, Models, ProjectSettings, ProjectView } from '../../shared/api/schemas/service.ts';
import type { Project } from '../../shared/domain/project.ts';
import { queryClient } from './query-client.ts';
import { get, post, projectPath, send } from './request.ts';

const staleTime = 60_000;

export function useMe(): UseQueryResult<Me> {
  return useQuery({ queryKey: ['me'], queryFn: () => get<Me>('/api/me'), staleTime });
}

export function useModels(): UseQueryResult<Models> {
  return useQuery({ queryKey: ['models'], queryFn: () => get<Models>('/api/models'), staleTime });
}

export function useProjectSettings(projectId: string): UseQueryResult<ProjectSettings> {
  const queryFn = (): Promise<ProjectSettings> => get(projectPath(projectId, 'settings'));
  return useQuery({ queryKey: ['settings', projectId], queryFn, staleTime });
}

export async function createProject(project: Pick<Project, 'id' | 'name'>): Promise<ProjectView> {
  const created = await post<ProjectView>('/api/projects', project);
  await queryClient.invalidateQueries({ queryKey: ['me'] });
  return created;
}

export async function changeProject(projectId: string, changes: Omit<Project, 'id'>): Promise<void> {
  await send('PATCH', projectPath(projectId), changes);
  await Promise.all(['me', 'settings'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}
