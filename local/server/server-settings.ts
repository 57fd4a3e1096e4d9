import { BlockList, isIP } from 'node:net';
import { z } from 'zod';
import type { AuthSettings, Issuer } from '../../shared/api/ports.ts';
import { SettingsError } from '../../shared/domain/errors.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import { ownSecret } from './own-secret.ts';

/** Whoever holds one token can try secrets against it offline. */
const SHORTEST_SECRET = 16;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that starts with http:// or https://',
});
const origin = webAddress.transform((url) => new URL(url).origin);
const count = (least: number): z.ZodType<number> =>
  z.coerce.number('must be a number').int('must be a whole number').min(least, `must be at least ${least}`);

const variablesSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  TESTGEN_AUTH_SECRET: z.string().optional(),
  TESTGEN_OIDC_ISSUER: webAddress.optional(),
  TESTGEN_OIDC_AUDIENCE: z.string().optional(),
  TESTGEN_OIDC_GROUPS_CLAIM: z.string().optional(),
  TESTGEN_PUBLIC_URL: origin.optional(),
  TESTGEN_ALLOWED_ORIGINS: z
    .string()
    .transform((list) => list.split(/[\s,;]+/).filter(Boolean))
    .pipe(z.array(origin))
    .default([]),
  TESTGEN_JOBS_AT_ONCE: count(1).default(4),
  TESTGEN_REQUESTS_PER_MINUTE: count(0).optional(),
  TESTGEN_JOBS_PER_TEN_MINUTES: count(0).optional(),
});
type Variables = z.infer<typeof variablesSchema>;

export interface ServerSettings {
  host: string;
  port: number;
  /** Whether other machines can reach the server, directly or through a proxy. */
  isExposed: boolean;
  auth: AuthSettings;
  /** Signs upload and download links. */
  linkSecret: string;
  /** The origin by which clients know the server, when a proxy stands between. */
  publicUrl?: string;
  allowedOrigins: string[];
  jobsAtOnce: number;
  requestsPerMinute?: number;
  jobsPerTenMinutes?: number;
}

function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}

export function isLoopback(host: string): boolean {
  const address = withoutBrackets(host);
  const family = isIP(address);
  return family
    ? LOOPBACK.check(address, family === 6 ? 'ipv6' : 'ipv4')
    : host.toLowerCase() === 'localhost';
}

function issuerFrom(variables: Variables): Issuer | undefined {
  const { TESTGEN_OIDC_ISSUER: url, TESTGEN_OIDC_AUDIENCE: audience } = variables;
  if (url && audience) {
    return { url, audience, groupsClaim: variables.TESTGEN_OIDC_GROUPS_CLAIM };
  }
  if (url || audience) {
    throw new SettingsError(
      'Set both TESTGEN_OIDC_ISSUER and TESTGEN_OIDC_AUDIENCE (the client id), or neither.',
    );
  }
  return undefined;
}

function authFrom(variables: Variables, isExposed: boolean, fallbackSecret: string): AuthSettings {
  const secret = variables.TESTGEN_AUTH_SECRET;
  const issuer = issuerFrom(variables);
  if (secret && isExposed && secret.length < SHORTEST_SECRET) {
    throw new SettingsError(
      `TESTGEN_AUTH_SECRET needs at least ${SHORTEST_SECRET} characters on a server that others can reach. ` +
        'Make one with "openssl rand -base64 32", or remove it and the server makes its own.',
    );
  }
  if (secret || issuer) {
    return { secret, issuer };
  }
  return isExposed ? { secret: fallbackSecret } : 'open';
}

export function serverSettings(settings: Settings, env: NodeJS.ProcessEnv): ServerSettings {
  const parsed = variablesSchema.safeParse(env);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new SettingsError(faults.join(' '));
  }
  const variables = parsed.data;
  const { HOST: host, TESTGEN_PUBLIC_URL: publicUrl } = variables;
  const isExposed = !isLoopback(host) || publicUrl !== undefined;
  const linkSecret = ownSecret(settings.outputDir);
  return {
    host: withoutBrackets(host),
    port: settings.standalonePort,
    isExposed,
    auth: authFrom(variables, isExposed, linkSecret),
    linkSecret,
    publicUrl,
    allowedOrigins: variables.TESTGEN_ALLOWED_ORIGINS,
    jobsAtOnce: variables.TESTGEN_JOBS_AT_ONCE,
    requestsPerMinute: variables.TESTGEN_REQUESTS_PER_MINUTE,
    jobsPerTenMinutes: variables.TESTGEN_JOBS_PER_TEN_MINUTES,
  };
}
