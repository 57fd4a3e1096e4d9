import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

export const CLIENT_ID = 'web-client';

/** An issuer on loopback that answers as Cognito's manual says: PKCE, its claims, and its own sign-out parameters. */
export async function startIssuer() {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const challenges = new Map();
  const sign = (claims) =>
    new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuer(issuer.url)
      .setSubject('ana')
      .setIssuedAt()
      .setExpirationTime('1h')
      .sign(privateKey);

  function isGranted(form) {
    if (form.get('grant_type') === 'refresh_token') {
      return form.get('refresh_token') === issuer.refreshToken;
    }
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    return challenges.get(form.get('code')) === challenge && challenges.delete(form.get('code'));
  }

  const routes = {
    '/.well-known/openid-configuration': () => ({
      jwks_uri: `${issuer.url}/keys`,
      authorization_endpoint: `${issuer.url}/oauth2/authorize`,
      token_endpoint: `${issuer.url}/oauth2/token`,
      end_session_endpoint: `${issuer.url}/logout`,
    }),
    '/keys': async () => ({ keys: [await exportJWK(publicKey)] }),
    '/oauth2/authorize'(query) {
      const code = randomUUID();
      challenges.set(code, query.get('code_challenge'));
      issuer.asked = Object.fromEntries(query);
      return {
        location: `${query.get('redirect_uri')}?${new URLSearchParams({ code, state: query.get('state') })}`,
      };
    },
    async '/oauth2/token'(form) {
      if (form.get('client_id') !== CLIENT_ID || !isGranted(form)) {
        return { error: 'invalid_grant' };
      }
      issuer.grants.push(form.get('grant_type'));
      return {
        access_token: await sign({
          client_id: CLIENT_ID,
          username: 'ana',
          'cognito:groups': ['default:developer'],
        }),
        id_token: await sign({ aud: CLIENT_ID }),
        refresh_token: form.has('code') ? issuer.refreshToken : undefined,
        token_type: 'Bearer',
        expires_in: 3600,
      };
    },
    '/logout': (query) =>
      query.get('client_id') === CLIENT_ID ? { location: query.get('logout_uri') } : undefined,
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer.url);
    const params = request.method === 'POST' ? new URLSearchParams(await text(request)) : searchParams;
    const reply = (await routes[pathname]?.(params)) ?? { error: 'invalid_request' };
    if (reply.location) {
      response.writeHead(302, reply).end();
    } else {
      const headers = { 'content-type': 'application/json', 'access-control-allow-origin': '*' };
      response.writeHead(reply.error ? 400 : 200, headers).end(JSON.stringify(reply));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const issuer = {
    url: `http://127.0.0.1:${server.address().port}`,
    refreshToken: randomUUID(),
    grants: [],
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  return issuer;
}
