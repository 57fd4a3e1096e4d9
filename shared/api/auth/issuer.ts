import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { SettingsError } from '../../domain/errors.ts';
import type { Issuer } from '../ports.ts';
import type { SignIn } from '../schemas/service.ts';

const DISCOVERY_TIMEOUT_MS = 5000;

const discoverySchema = z.object({
  jwks_uri: z.url(),
  authorization_endpoint: z.url().optional(),
  token_endpoint: z.url().optional(),
  end_session_endpoint: z.url().optional(),
});

interface Endpoints {
  keys: JWTVerifyGetKey;
  signIn?: SignIn;
}

const known = new WeakMap<Issuer, Endpoints>();

function unreachable({ url }: Issuer, cause: unknown): SettingsError {
  return new SettingsError(`The sign-in service at ${url} cannot be reached. Try again later.`, { cause });
}

async function discover(issuer: Issuer): Promise<{ jwksUrl: string; signIn?: SignIn }> {
  try {
    const url = `${issuer.url.replace(/\/$/, '')}/.well-known/openid-configuration`;
    const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    const found = discoverySchema.parse(await response.json());
    const { authorization_endpoint: authorizationEndpoint, token_endpoint: tokenEndpoint } = found;
    const signIn =
      authorizationEndpoint && tokenEndpoint
        ? {
            clientId: issuer.audience,
            authorizationEndpoint,
            tokenEndpoint,
            logoutEndpoint: found.end_session_endpoint,
          }
        : undefined;
    return { jwksUrl: found.jwks_uri, signIn };
  } catch (cause) {
    throw unreachable(issuer, cause);
  }
}

/** An issuer that is down must not look like a bad token, which would sign everyone out. */
function remoteKeys(issuer: Issuer, jwksUrl: string): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(jwksUrl));
  return (header, token) =>
    keys(header, token).catch((cause) => {
      const isTokensFault =
        cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokensFault ? cause : unreachable(issuer, cause);
    });
}

export async function endpointsOf(issuer: Issuer): Promise<Endpoints> {
  let endpoints = known.get(issuer);
  if (!endpoints) {
    const found = issuer.jwksUrl ? { jwksUrl: issuer.jwksUrl } : await discover(issuer);
    endpoints = { keys: remoteKeys(issuer, found.jwksUrl), signIn: issuer.signIn ?? found.signIn };
    known.set(issuer, endpoints);
  }
  return endpoints;
}
