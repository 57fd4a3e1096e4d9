import type { AuthInfo } from '../../shared/api/schemas/service.ts';
import type { Failure } from '../../shared/domain/errors.ts';
import { Signal } from '../state/signal.ts';

export interface Session {
  mode: AuthInfo['mode'];
  token(): Promise<string | undefined>;
  /** A server that signs its own tokens needs one to be given. An issuer asks for itself. */
  signIn(token: string): Promise<void>;
  signOut(): Promise<void>;
}

export const NO_SIGN_IN: Session = {
  mode: 'none',
  token: async () => undefined,
  signIn: async () => undefined,
  signOut: async () => undefined,
};

export const session = new Signal(NO_SIGN_IN);

/** Set once the user has to sign in, with the reason if a sign-in was refused. */
export const signedOut = new Signal<{ failure?: Failure } | undefined>(undefined);

export function signOut(): Promise<void> {
  // The tab's drafts may quote a specification.
  const drafts = Object.keys(sessionStorage).filter((key) => key.startsWith('testgen.'));
  for (const key of drafts) {
    sessionStorage.removeItem(key);
  }
  return session.get().signOut();
}
