import { createContext, use } from 'react';
import type { Me, ProjectView } from '../../shared/api/schemas/service.ts';

const LAST_PROJECT = 'testgen.project';

export interface OpenProject extends ProjectView {
  canEdit: boolean;
  canStartJobs: boolean;
  isAdmin: boolean;
}

export const ProjectContext = createContext<OpenProject | undefined>(undefined);

export function withRights(project: ProjectView): OpenProject {
  const canEdit = project.role !== 'viewer';
  return {
    ...project,
    canEdit,
    canStartJobs: canEdit && project.specToTest,
    isAdmin: project.role === 'admin',
  };
}

export function useProject(): OpenProject {
  const project = use(ProjectContext);
  if (!project) {
    throw new Error('No project is open.');
  }
  return project;
}

export function rememberProject(projectId: string): void {
  localStorage.setItem(LAST_PROJECT, projectId);
}

export function lastProjectOf({ projects }: Me): ProjectView | undefined {
  return projects.find(({ id }) => id === localStorage.getItem(LAST_PROJECT)) ?? projects[0];
}
