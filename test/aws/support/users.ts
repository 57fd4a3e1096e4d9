import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { SignJWT } from 'jose';
import { clientOptions, outputs } from './deployment.ts';

const PASSWORD = 'A-dummy-passw0rd';
const { UserPool: UserPoolId, ClientId } = outputs;
const cognito = new CognitoIdentityProvider(clientOptions);

export const issuer = `https://cognito-idp.us-east-1.amazonaws.com/${UserPoolId}`;
export const apiUrl = `${clientOptions.endpoint}/_aws/execute-api/${/\/\/(\w+)/.exec(outputs.ApiUrl)[1]}/live`;

/** The access token that the stand-in's Cognito gives to a user who exists. */
export async function signIn(Username) {
  await cognito.adminSetUserPassword({ UserPoolId, Username, Password: PASSWORD, Permanent: true });
  const AuthParameters = { USERNAME: Username, PASSWORD };
  const answer = await cognito.initiateAuth({ ClientId, AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters });
  return answer.AuthenticationResult.AccessToken;
}

async function poolKey() {
  // The stand-in makes a pool's key when it is first asked for it.
  await fetch(`${clientOptions.endpoint}/${UserPoolId}/.well-known/jwks.json`);
  const path = join(process.env.STAND_IN_FOLDER, 'state', 'cognito-pool-keys', `${UserPoolId}-access.pem`);
  return createPrivateKey(readFileSync(path));
}

/** Access tokens in Cognito's shape, with claims that it could not be asked for, such as a past expiry. */
export async function tokenMakers() {
  const key = await poolKey();
  const der = createPublicKey(key).export({ type: 'spki', format: 'der' });
  const kid = createHash('sha256').update(der).digest('base64');
  const signedWith =
    (signer) =>
    ({ subject, groups, seconds = 3600, clientId = ClientId }) =>
      new SignJWT({ client_id: clientId, token_use: 'access', 'cognito:groups': groups })
        .setProtectedHeader({ alg: 'RS256', kid })
        .setIssuer(issuer)
        .setSubject(subject)
        .setExpirationTime(Math.floor(Date.now() / 1000) + seconds)
        .sign(signer);
  const stranger = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  return { token: signedWith(key), forgedToken: signedWith(stranger) };
}
