import { Aws, Duration, Fn, RemovalPolicy } from 'aws-cdk-lib';
import { AccountRecovery, Mfa, OAuthScope, UserPool, type UserPoolClient } from 'aws-cdk-lib/aws-cognito';
import { Construct } from 'constructs';
import { accept } from './accept.ts';

/** Its members are admins of every project. */
export const ADMIN_GROUP = '*:admin';

/** Who may use the API: Cognito users whom an operator has added. Their groups are their roles. */
export class SignIn extends Construct {
  readonly users: UserPool;
  readonly issuer: string;
  /** The origin of the sign-in pages and the token endpoint. */
  readonly url: string;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.users = new UserPool(this, 'Users', {
      selfSignUpEnabled: false,
      signInAliases: { email: true },
      signInCaseSensitive: false,
      accountRecovery: AccountRecovery.EMAIL_ONLY,
      mfa: Mfa.OPTIONAL,
      mfaSecondFactor: { otp: true, sms: false },
      passwordPolicy: {
        minLength: 12,
        requireLowercase: true,
        requireUppercase: true,
        requireDigits: true,
        requireSymbols: true,
      },
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    });
    this.users.addGroup('Admins', { groupName: ADMIN_GROUP });
    this.issuer = `https://${this.users.userPoolProviderName}`;

    // The prefix must be unique among all of a region's accounts, as the UUID that ends a stack's id is.
    const domainPrefix = `testgen-${Fn.select(2, Fn.split('/', Aws.STACK_ID))}`;
    this.url = this.users.addDomain('Domain', { cognitoDomain: { domainPrefix } }).baseUrl();

    accept(this.users, {
      COG2: 'Users may add an authenticator app. Demanding one would lock out scripts that sign in.',
      COG8: 'The Plus plan has no free tier. Nobody can sign up, and the owner may turn it on.',
    });
  }

  /** A client with no secret: the web app uses the code flow with PKCE, and scripts use a password. */
  addClient(appUrl: string): UserPoolClient {
    return this.users.addClient('Client', {
      authFlows: { userPassword: true, userSrp: true },
      oAuth: {
        flows: { authorizationCodeGrant: true },
        scopes: [OAuthScope.OPENID],
        callbackUrls: [appUrl],
        logoutUrls: [appUrl],
      },
      preventUserExistenceErrors: true,
      // The API checks only the signature, so a role that is taken away lasts this long.
      accessTokenValidity: Duration.hours(1),
      refreshTokenValidity: Duration.days(7),
    });
  }
}
