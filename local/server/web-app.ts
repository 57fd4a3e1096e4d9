import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { endpointsOf } from '../../shared/api/auth/issuer.ts';
import type { AuthSettings } from '../../shared/api/ports.ts';

/** The built program lies in dist itself, and its source two folders below the root. */
export const WEB_FOLDER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../dist/web' : './web', import.meta.url),
);

const ONE_YEAR = 365 * 24 * 60 * 60;

/** The page redeems its sign-in code at the issuer. */
async function signInOrigin(auth: AuthSettings): Promise<string> {
  const issuer = auth === 'open' ? undefined : auth.issuer;
  const endpoints = issuer && (await endpointsOf(issuer).catch(() => undefined));
  return endpoints?.signIn ? ` ${new URL(endpoints.signIn.tokenEndpoint).origin}` : '';
}

function pageHeaders(auth: AuthSettings): MiddlewareHandler {
  return async (context, next) => {
    const policy = [
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      "font-src 'self'",
      "img-src 'self' data: blob:",
      `connect-src 'self'${await signInOrigin(auth)}`,
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ];
    await next();
    // Files under assets/ have their content's hash in their names.
    const isLasting = context.res.ok && context.req.path.startsWith('/assets/') && extname(context.req.path);
    context.header('Cache-Control', isLasting ? `public, max-age=${ONE_YEAR}, immutable` : 'no-cache');
    context.header('Content-Security-Policy', policy.join('; '));
  };
}

/** Serves the browser app. A path that names no file is one of the app's own pages. */
export function webApp(folder: string, auth: AuthSettings): Hono {
  const app = new Hono().use(pageHeaders(auth));
  const index = join(folder, 'index.html');
  if (!existsSync(index)) {
    return app.get('/', (context) =>
      context.text('The web app is not built: run "npm run build". The API is at /api/openapi.json.', 404),
    );
  }
  const page = serveStatic({ path: index });
  return app.get('*', serveStatic({ root: folder }), (context, next) =>
    extname(context.req.path) ? next() : page(context, next),
  );
}
