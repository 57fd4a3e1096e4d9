import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiContentObject,
  type ZodOpenApiOperationObject,
  type ZodOpenApiOverride,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';
import manifest from '../../package.json' with { type: 'json' };
import { MEDIA_TYPES } from './http/read-body.ts';
import { roleFor } from './http/serve-route.ts';
import type { Route } from './route.ts';
import { errorBodySchema } from './schemas/common.ts';

const NONE = z.object({});

function contentOf(mediaTypes: string[], schema: z.ZodType | undefined): ZodOpenApiContentObject {
  return Object.fromEntries(mediaTypes.map((mediaType) => [mediaType, { schema }]));
}

function operationOf(route: Route): ZodOpenApiOperationObject {
  const role = roleFor(route);
  const accepted = (route.accepts ?? ['json']).map((type) => MEDIA_TYPES[type]);
  const content = {
    ...(route.response && contentOf([MEDIA_TYPES.json], route.response)),
    ...contentOf(route.produces ?? [], undefined),
  };
  return {
    operationId: route.name,
    tags: [route.tag],
    summary: route.summary,
    description: role && `Needs at least the ${role} role in the project.`,
    'x-access': route.access,
    security: route.access === 'public' ? [] : [{ bearer: [] }],
    requestParams: { path: route.params ?? NONE, query: route.query ?? NONE, header: route.headers ?? NONE },
    requestBody: route.body && {
      required: !z.safeParse(route.body, {}).success,
      content: contentOf(accepted, route.body),
    },
    responses: {
      [route.status ?? 200]: { description: 'Done.', content },
      default: { description: 'Refused or failed.', content: contentOf([MEDIA_TYPES.json], errorBodySchema) },
    },
  };
}

/** A reply may gain fields, and nothing could match both closed halves of an intersection such as an event. */
const leaveRepliesOpen: ZodOpenApiOverride = ({ jsonSchema, io }) => {
  if (io === 'output' && jsonSchema.additionalProperties === false) {
    delete jsonSchema.additionalProperties;
  }
};

/** The API's description, made from the very schemas that check its requests. */
export function openApiDocument(routes: Route[]): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method]: operationOf(route) };
  }
  return createDocument(
    {
      openapi: '3.1.0',
      info: { title: manifest.name, description: manifest.description, version: manifest.version },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
      paths,
    },
    { override: leaveRepliesOpen },
  );
}
