import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { failureOf, NotFoundError } from '../domain/errors.ts';
import { explain } from './http/explain.ts';
import { RouteServer } from './http/serve-route.ts';
import type { ApiPorts } from './ports.ts';
import { ROUTES } from './routes/index.ts';

/** The HTTP API, the same on every host. It answers only under /api. */
export function createApp(ports: ApiPorts): Hono {
  const app = new Hono();
  const server = new RouteServer(ports);

  app.use('/api/*', async (context, next) => {
    const startedAt = performance.now();
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    await next();
    const { method } = context.req;
    const milliseconds = Math.round(performance.now() - startedAt);
    ports.log({ method, route: routePath(context), status: context.res.status, milliseconds });
  });

  for (const route of ROUTES) {
    app.on(route.method, route.path, (context) => server.serve(route, context));
  }

  let document: object | undefined;
  app.get('/api/openapi.json', async (context) => {
    document ??= (await import('./openapi.ts')).openApiDocument(ROUTES);
    return context.json(document);
  });

  app.all('/api/*', () => {
    throw new NotFoundError('There is no such route. GET /api/openapi.json lists them all.');
  });

  app.onError((error, context) => {
    const { status, body } = explain(ports, context, error);
    if (failureOf(error).name === 'UnauthorizedError') {
      context.header('WWW-Authenticate', 'Bearer');
    }
    return context.json(body, status);
  });
  return app;
}
