import type { Issuer } from '../../shared/api/ports.ts';
import { variable } from './environment.ts';

/** Every address is given, so that a cold start needs no discovery request. */
export function cognito(): Issuer {
  const [url, clientId, pages] = [variable('ISSUER'), variable('CLIENT_ID'), variable('SIGN_IN_URL')];
  return {
    url,
    audience: clientId,
    jwksUrl: `${url}/.well-known/jwks.json`,
    groupsClaim: 'cognito:groups',
    signIn: {
      clientId,
      authorizationEndpoint: `${pages}/oauth2/authorize`,
      tokenEndpoint: `${pages}/oauth2/token`,
      logoutEndpoint: `${pages}/logout`,
    },
  };
}
