import { ConflictError, InputError, NotFoundError } from '../domain/errors.ts';
import { DEFAULT_PROJECT } from '../domain/job.ts';
import { type Project, projectSchema } from '../domain/project.ts';
import type { Records } from '../ports.ts';
import { Collection } from './collection.ts';

/** This one exists before anything is stored. */
const DEFAULT: Project = { id: DEFAULT_PROJECT, name: 'Default', specToTest: true, defaults: {} };

function projects(records: Records): Collection<Project> {
  return new Collection(records, 'projects', projectSchema);
}

function found(stored: Project | undefined, id: string): Project {
  const project = stored ?? (id === DEFAULT_PROJECT ? DEFAULT : undefined);
  if (!project) {
    throw new NotFoundError(`There is no project "${id}".`);
  }
  return project;
}

export async function readProject(records: Records, id: string): Promise<Project> {
  return found(await projects(records).get(id), id);
}

export async function listProjects(records: Records): Promise<Project[]> {
  const stored = await projects(records).list();
  return stored.some(({ id }) => id === DEFAULT_PROJECT) ? stored : [DEFAULT, ...stored];
}

export async function createProject(records: Records, project: Project): Promise<Project> {
  const isNew =
    project.id !== DEFAULT_PROJECT && (await projects(records).put(project.id, project, { ifRevision: 0 }));
  if (!isNew) {
    throw new ConflictError(`There is already a project "${project.id}".`);
  }
  return project;
}

export function updateProject(
  records: Records,
  id: string,
  changes: Partial<Omit<Project, 'id'>>,
): Promise<Project> {
  return projects(records).update(id, (stored) => ({ ...found(stored, id), ...changes }));
}

export function switchedOffMessage(project: Project): string {
  return `Generating tests is switched off in project "${project.id}". An admin can turn specToTest on.`;
}

/** The project that a folder's name stands for. Throws InputError unless a job may start in it. */
export async function projectOfFolder(records: Records, folder: string): Promise<Project> {
  const project = (await listProjects(records)).find(({ id }) => id === folder);
  if (!project) {
    throw new InputError(`There is no project "${folder}". Create it, then try again.`);
  }
  if (!project.specToTest) {
    throw new InputError(switchedOffMessage(project));
  }
  return project;
}
