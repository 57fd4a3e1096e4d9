import { ErrorResponse, type User, UserManager } from 'oidc-client-ts';
import { navigate } from 'wouter/use-browser-location';
import type { AuthInfo } from '../../shared/api/schemas/service.ts';
import { failureOf } from '../../shared/domain/errors.ts';
import { type Session, signedOut } from './session.ts';

const RENEW_SECONDS_EARLY = 60;
const HOME = `${location.origin}/`;

async function finishSignIn(users: UserManager): Promise<void> {
  const params = new URLSearchParams(location.search);
  if (location.pathname !== '/' || !params.has('state')) {
    return;
  }
  const user = await users.signinRedirectCallback().catch((error) => {
    signedOut.set({ failure: { name: 'UnauthorizedError', message: failureOf(error).message } });
  });
  navigate(typeof user?.state === 'string' ? user.state : '/', { replace: true });
}

/** An issuer that refuses ends the session. One that cannot be reached does not. */
async function renew(users: UserManager): Promise<User | null> {
  try {
    return await users.signinSilent();
  } catch (error) {
    if (!(error instanceof ErrorResponse)) {
      throw error;
    }
    await users.removeUser();
    return null;
  }
}

/** The authorization code flow with PKCE, against Cognito or another issuer. */
export async function oidcSession(info: AuthInfo): Promise<Session> {
  const { issuer = '', clientId = '', logoutEndpoint } = info;
  const users = new UserManager({
    authority: issuer,
    client_id: clientId,
    redirect_uri: HOME,
    post_logout_redirect_uri: HOME,
    scope: 'openid',
    automaticSilentRenew: false,
    metadata: {
      issuer,
      authorization_endpoint: info.authorizationEndpoint,
      token_endpoint: info.tokenEndpoint,
      end_session_endpoint: logoutEndpoint,
    },
  });
  await finishSignIn(users);

  // Requests share one renewal, since an issuer may take each refresh token only once.
  let renewing: Promise<User | null> | undefined;
  return {
    mode: 'oidc',
    async token() {
      const user = await users.getUser();
      if (!user?.refresh_token || (user.expires_in ?? Infinity) > RENEW_SECONDS_EARLY) {
        return user?.access_token;
      }
      renewing ??= renew(users).finally(() => {
        renewing = undefined;
      });
      return (await renewing)?.access_token;
    },
    signIn: () => users.signinRedirect({ state: location.pathname + location.search }),
    async signOut() {
      if (logoutEndpoint) {
        // Cognito has names of its own for the standard parameters.
        await users.signoutRedirect({ extraQueryParams: { client_id: clientId, logout_uri: HOME } });
      } else {
        await users.removeUser();
        location.assign('/');
      }
    },
  };
}
