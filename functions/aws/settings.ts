import { SecretsProvider } from '@aws-lambda-powertools/parameters/secrets';
import { SettingsError } from '../../shared/domain/errors.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import { parseSettings } from '../../shared/llm/parse-settings.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { variable } from './environment.ts';

const ORIGIN = 'The settings secret';

const secrets = new SecretsProvider({ clientConfig: CLIENT_OPTIONS });

function parseJson(secret: string | Uint8Array = ''): unknown {
  try {
    return JSON.parse(Buffer.from(secret).toString().trim());
  } catch {
    // The parser's own message quotes the text, which holds keys.
    throw new SettingsError(`${ORIGIN} is not valid JSON.`);
  }
}

/** Powertools keeps the secret for five seconds, so a change needs no deploy. */
export async function loadSettings(): Promise<Settings> {
  return parseSettings(parseJson(await secrets.get(variable('SETTINGS_SECRET'))), ORIGIN);
}
