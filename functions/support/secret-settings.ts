import { z } from 'zod';
import { SettingsError } from '../../shared/domain/errors.ts';
import { type Settings, settingsSchema } from '../../shared/domain/settings.ts';
import { checkSlots } from '../../shared/llm/check-slots.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(String(text).trim());
  } catch {
    // The parser's own message quotes the text, which holds keys.
    throw new SettingsError('The settings secret is not valid JSON.');
  }
}

export function settingsFromSecret(text: string): Settings {
  const parsed = settingsSchema.strict().safeParse(parseJson(text));
  if (!parsed.success) {
    throw new SettingsError(`The settings secret is invalid: ${z.prettifyError(parsed.error)}`);
  }
  checkSlots(parsed.data);
  return parsed.data;
}
