import { z } from 'zod';
import { FORMATS, jobOptionsSchema, LANGUAGES } from '../../domain/options.ts';
import { PERSONAS } from '../../domain/personas.ts';
import { projectSchema, ROLES } from '../../domain/project.ts';
import { VENDORS } from '../../domain/settings.ts';
import { ENGINES } from '../../domain/suite.ts';

export const healthSchema = z.object({
  ok: z.literal(true),
  provider: z.string(),
  reviewers: z.array(z.string()),
  language: z.enum(LANGUAGES),
  version: z.string(),
});

/** What a browser needs for the authorization code flow with PKCE. */
const signInSchema = z.object({
  clientId: z.string(),
  authorizationEndpoint: z.string(),
  tokenEndpoint: z.string(),
  logoutEndpoint: z.string().optional(),
});
export type SignIn = z.infer<typeof signInSchema>;

export const authInfoSchema = signInSchema.partial().extend({
  mode: z.enum(['none', 'token', 'oidc']),
  issuer: z.string().optional(),
});
export type AuthInfo = z.infer<typeof authInfoSchema>;

export const projectViewSchema = projectSchema
  .extend({ role: z.enum(ROLES).describe("The caller's role in it.") })
  .meta({ id: 'Project' });
export type ProjectView = z.infer<typeof projectViewSchema>;

export const projectListSchema = z.object({ projects: z.array(projectViewSchema) });

export const projectChangesSchema = z.strictObject(projectSchema.omit({ id: true }).shape).partial();
export const newProjectSchema = projectChangesSchema.extend({ id: projectSchema.shape.id });

export const meSchema = projectListSchema.extend({
  id: z.string(),
  name: z.string(),
  canCreateProjects: z.boolean(),
});
export type Me = z.infer<typeof meSchema>;

export const modelsSchema = z.object({
  engine: z.enum(ENGINES),
  models: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      vendor: z.enum(VENDORS),
      model: z.string(),
      host: z.string().describe('Where a specification is sent.'),
      roles: z.array(z.enum(['generator', 'vision', ...PERSONAS])),
      used: z.boolean(),
      priced: z.boolean(),
    }),
  ),
});
export type Models = z.infer<typeof modelsSchema>;

export const projectSettingsSchema = z.object({
  specToTest: z.boolean(),
  options: jobOptionsSchema.describe('What a job gets for each option that it leaves out.'),
  formats: z.array(z.enum(FORMATS)),
  limits: z.object({
    sources: z.int(),
    fileBytes: z.int(),
    videoBytes: z.int(),
    pages: z.int(),
    requirements: z.int(),
    bodyBytes: z.int(),
  }),
});
export type ProjectSettings = z.infer<typeof projectSettingsSchema>;
