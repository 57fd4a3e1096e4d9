import { CognitoIdentityProvider, UsernameExistsException } from '@aws-sdk/client-cognito-identity-provider';
import { ADMIN_GROUP } from '../sign-in.ts';

/** Makes the user an admin of every project. True if they are new, in which case Cognito emails a password. */
export async function addAdmin(UserPoolId: string, email: string): Promise<boolean> {
  const cognito = new CognitoIdentityProvider();
  const user = { UserPoolId, Username: email };
  // Only a verified address can reset its password.
  const UserAttributes = [
    { Name: 'email', Value: email },
    { Name: 'email_verified', Value: 'true' },
  ];
  const created = await cognito
    .adminCreateUser({ ...user, UserAttributes, DesiredDeliveryMediums: ['EMAIL'] })
    .catch((error) => {
      if (!(error instanceof UsernameExistsException)) {
        throw error;
      }
    });
  await cognito.adminAddUserToGroup({ ...user, GroupName: ADMIN_GROUP });
  return created !== undefined;
}
