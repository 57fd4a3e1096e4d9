import { SecretsProvider } from '@aws-lambda-powertools/parameters/secrets';
import { type Settings, settingsSchema } from '../../shared/domain/settings.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { variable } from './environment.ts';

const secrets = new SecretsProvider({ clientConfig: CLIENT_OPTIONS });

export async function loadSettings(): Promise<Settings> {
  const text = await secrets.get<string>(variable('SETTINGS_SECRET'), { maxAge: 5 });
  return settingsSchema.parse(JSON.parse(text ?? ''));
}
