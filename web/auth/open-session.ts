import type { AuthInfo } from '../../shared/api/schemas/service.ts';
import { get } from '../api/request.ts';
import { type Session, session } from './session.ts';
import { tokenSession } from './token-session.ts';

/** Asks the server how to sign in, and finishes a sign-in that this page load is the end of. */
export async function openSession(): Promise<Session> {
  const info = await get<AuthInfo>('/api/sign-in');
  if (info.mode === 'token') {
    session.set(tokenSession());
  } else if (info.mode === 'oidc') {
    session.set(await (await import('./oidc-session.ts')).oidcSession(info));
  }
  return session.get();
}
