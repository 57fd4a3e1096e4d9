import { SignJWT } from 'jose';
import type { Caller } from './caller.ts';

/** The issuer and the audience of the tokens that we sign ourselves. */
export const OWN_ISSUER = 'testgen';
export const OWN_ALGORITHM = 'HS256';

export function secretKey(secret: string): Uint8Array {
  return new TextEncoder().encode(secret);
}

export function signToken(secret: string, { id, name, grants }: Caller, seconds: number): Promise<string> {
  return new SignJWT({ name, groups: grants })
    .setProtectedHeader({ alg: OWN_ALGORITHM })
    .setIssuer(OWN_ISSUER)
    .setAudience(OWN_ISSUER)
    .setSubject(id)
    .setIssuedAt()
    .setExpirationTime(Math.floor(Date.now() / 1000) + seconds)
    .sign(secretKey(secret));
}
