import { SecretsProvider } from '@aws-lambda-powertools/parameters/secrets';
import type { Settings } from '../../shared/domain/settings.ts';
import { settingsFromSecret } from '../support/secret-settings.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { variable } from './environment.ts';

const secrets = new SecretsProvider({ clientConfig: CLIENT_OPTIONS });

/** Powertools keeps the secret for five seconds, so a change needs no deploy. */
export async function loadSettings(): Promise<Settings> {
  return settingsFromSecret((await secrets.get<string>(variable('SETTINGS_SECRET'))) ?? '');
}
