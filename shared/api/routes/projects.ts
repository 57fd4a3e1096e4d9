import { LIMITS } from '../../domain/limits.ts';
import { FORMATS } from '../../domain/options.ts';
import { resolveOptions } from '../../jobs/submit-job.ts';
import type { Records } from '../../ports.ts';
import { createProject, listProjects, updateProject } from '../../storage/project-store.ts';
import { type Caller, requireRole, roleIn } from '../auth/caller.ts';
import { route } from '../route.ts';
import { projectParamsSchema } from '../schemas/common.ts';
import {
  newProjectSchema,
  type ProjectView,
  projectChangesSchema,
  projectListSchema,
  projectSettingsSchema,
  projectViewSchema,
} from '../schemas/service.ts';

export async function projectsOf(records: Records, caller: Caller): Promise<ProjectView[]> {
  return (await listProjects(records)).flatMap((project) => {
    const role = roleIn(caller, project.id);
    return role ? [{ ...project, role }] : [];
  });
}

const list = route({
  name: 'listProjects',
  method: 'get',
  path: '/api/projects',
  tag: 'Projects',
  summary: "The caller's projects",
  access: 'signed-in',
  response: projectListSchema,
  handle: async ({ ports, caller }) => ({ projects: await projectsOf(ports.records, caller) }),
});

const create = route({
  name: 'createProject',
  method: 'post',
  path: '/api/projects',
  tag: 'Projects',
  summary: 'Create a project. The caller must be an admin of every project, or of this id',
  access: 'signed-in',
  body: newProjectSchema,
  status: 201,
  response: projectViewSchema,
  async handle({ ports, caller, body }) {
    const role = requireRole(caller, body.id, 'admin');
    const project = { name: body.id, specToTest: true, defaults: {}, ...body };
    return { ...(await createProject(ports.records, project)), role };
  },
});

const read = route({
  name: 'getProject',
  method: 'get',
  path: '/api/projects/:projectId',
  tag: 'Projects',
  summary: 'One project',
  access: 'viewer',
  params: projectParamsSchema,
  response: projectViewSchema,
  handle: async ({ project, role }) => ({ ...project, role }),
});

const change = route({
  name: 'updateProject',
  method: 'patch',
  path: '/api/projects/:projectId',
  tag: 'Projects',
  summary: 'Rename a project, turn specToTest on or off, or replace its default options',
  access: 'admin',
  params: projectParamsSchema,
  body: projectChangesSchema,
  response: projectViewSchema,
  handle: async ({ ports, project, role, body }) => ({
    ...(await updateProject(ports.records, project.id, body)),
    role,
  }),
});

const settings = route({
  name: 'getSettings',
  method: 'get',
  path: '/api/projects/:projectId/settings',
  tag: 'Projects',
  summary: 'The options and limits in force in a project',
  access: 'viewer',
  params: projectParamsSchema,
  response: projectSettingsSchema,
  async handle({ ports, project }) {
    const { sources, fileBytes, videoBytes, pages, requirements } = LIMITS;
    return {
      specToTest: project.specToTest,
      options: resolveOptions(ports.settings, project.defaults),
      formats: [...FORMATS],
      limits: { sources, fileBytes, videoBytes, pages, requirements, bodyBytes: ports.limits.bodyBytes },
    };
  },
});

export const projectRoutes = [list, create, read, change, settings];
