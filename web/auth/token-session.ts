import type { Session } from './session.ts';

const KEY = 'testgen.token';

/** Takes the token out of a sign-in link, so that the address can be shared. */
function takeTokenFromLink(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    localStorage.setItem(KEY, token);
    history.replaceState(null, '', location.pathname + location.search);
  }
  return Boolean(token);
}

/** Sign-in by a token that `testgen serve` or `testgen token` printed. */
export function tokenSession(): Session {
  takeTokenFromLink();
  // A link that differs from the open page only after the "#" loads nothing by itself.
  window.addEventListener('hashchange', () => takeTokenFromLink() && location.reload());
  return {
    mode: 'token',
    token: async () => localStorage.getItem(KEY) ?? undefined,
    async signIn(tokenOrLink) {
      localStorage.setItem(KEY, tokenOrLink.replace(/^.*#token=/s, '').replace(/[^\w.-]/g, ''));
      location.reload();
    },
    async signOut() {
      localStorage.removeItem(KEY);
      location.assign('/');
    },
  };
}
