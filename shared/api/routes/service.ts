import manifest from '../../../package.json' with { type: 'json' };
import { PERSONAS } from '../../domain/personas.ts';
import { EVERY_PROJECT } from '../../domain/project.ts';
import type { Settings } from '../../domain/settings.ts';
import { describeSlots, slotsFor } from '../../llm/slots.ts';
import { roleIn } from '../auth/caller.ts';
import { endpointsOf } from '../auth/issuer.ts';
import { route } from '../route.ts';
import { authInfoSchema, healthSchema, type Models, meSchema, modelsSchema } from '../schemas/service.ts';
import { projectsOf } from './projects.ts';

export function modelsOf(settings: Settings): Models {
  return { engine: settings.models.length > 0 ? 'model' : 'rules', models: describeSlots(settings) };
}

const health = route({
  name: 'getHealth',
  method: 'get',
  path: '/api/health',
  tag: 'Service',
  summary: 'Whether the server is up, and which models it uses',
  access: 'public',
  response: healthSchema,
  handle: async ({ ports: { settings } }) => ({
    ok: true as const,
    provider: slotsFor(settings, 'generator')[0]?.name ?? 'rules',
    reviewers: slotsFor(settings, PERSONAS[0]).map(({ name }) => name),
    language: settings.language,
    version: manifest.version,
  }),
});

const authInfo = route({
  name: 'getSignIn',
  method: 'get',
  path: '/api/sign-in',
  tag: 'Service',
  summary: 'How to sign in',
  access: 'public',
  response: authInfoSchema,
  async handle({ ports: { auth } }) {
    if (auth === 'open') {
      return { mode: 'none' as const };
    }
    return auth.issuer
      ? { mode: 'oidc' as const, issuer: auth.issuer.url, ...(await endpointsOf(auth.issuer)).signIn }
      : { mode: 'token' as const };
  },
});

const me = route({
  name: 'getMe',
  method: 'get',
  path: '/api/me',
  tag: 'Service',
  summary: 'Who the caller is, and their role in each project',
  access: 'signed-in',
  response: meSchema,
  handle: async ({ ports, caller }) => ({
    id: caller.id,
    name: caller.name,
    canCreateProjects: roleIn(caller, EVERY_PROJECT) === 'admin',
    projects: await projectsOf(ports.records, caller),
  }),
});

const models = route({
  name: 'getModels',
  method: 'get',
  path: '/api/models',
  tag: 'Service',
  summary: 'Which models a job will use, for what, and at which host',
  access: 'signed-in',
  response: modelsSchema,
  handle: async ({ ports }) => modelsOf(ports.settings),
});

export const serviceRoutes = [health, authInfo, me, models];
