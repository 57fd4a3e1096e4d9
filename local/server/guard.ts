import { isLoopback, type ServerSettings } from './server-settings.ts';

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-real-ip'];

/**
 * Why a server with no sign-in must refuse this request, if it must. A web page can make the user's browser call
 * loopback, under the page's own name too (DNS rebinding). It has no way to make the browser add a bearer token.
 */
export function reasonToRefuse(
  { auth, allowedOrigins }: ServerSettings,
  header: (name: string) => string | undefined,
): string | undefined {
  if (auth !== 'open') {
    return undefined;
  }
  const host = header('host')?.toLowerCase() ?? '';
  if (!isLoopback(host.replace(/:\d+$/, '')) || PROXY_HEADERS.some((name) => header(name) !== undefined)) {
    return 'This server has no sign-in, so it answers only at localhost. Behind a proxy, set TESTGEN_PUBLIC_URL.';
  }
  const origin = header('origin');
  if (origin !== undefined && origin !== `http://${host}` && !allowedOrigins.includes(origin)) {
    return 'Pages from other sites may not use this server. To trust one, add it to TESTGEN_ALLOWED_ORIGINS.';
  }
  return undefined;
}
