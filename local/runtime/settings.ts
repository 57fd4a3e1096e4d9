import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { z } from 'zod';
import { SettingsError } from '../../shared/domain/errors.ts';
import { modelSlotSchema, type Settings, settingsSchema } from '../../shared/domain/settings.ts';
import { checkSlots } from '../../shared/llm/check-slots.ts';
import { isObject } from '../../shared/llm/replies/json-schema.ts';
import {
  bedrockUrl,
  type Environment,
  readEnvironment,
  singleValuesFrom,
  slotsFrom,
  unusedKeyHints,
  unusedUrlHints,
  vendorSpelling,
} from './settings-environment.ts';
import { findSettingsFile, readSettingsFile } from './settings-file.ts';

export interface LoadedSettings {
  settings: Settings;
  /** With the variables of `.env`. */
  env: Environment;
  /** What the user may want to know about their settings. None stops a run. */
  hints: string[];
  /** The settings file, if one was read. */
  file?: string;
}

/** A field left empty counts as not given. */
function withoutBlanks(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== ''));
}

function withVariables(text: string, env: Environment, file: string): string {
  return text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const value = env[name];
    if (value === undefined) {
      throw new SettingsError(`${file} uses \${${name}}, but ${name} is not set.`);
    }
    return value;
  });
}

function tidySlot(written: unknown, env: Environment, file: string): unknown {
  if (!isObject(written)) {
    return written;
  }
  const fields = Object.entries(written).map(([name, value]) => [
    name,
    typeof value === 'string' ? withVariables(value, env, file).trim() : value,
  ]);
  const slot = withoutBlanks(Object.fromEntries(fields));
  return {
    ...slot,
    vendor: typeof slot.vendor === 'string' ? vendorSpelling(slot.vendor) : slot.vendor,
    role: typeof slot.role === 'string' ? slot.role.toLowerCase() : slot.role,
  };
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const place = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const prefix = place && `${place.slice(1)}: `;
  if (issue.code !== 'unrecognized_keys') {
    return prefix + issue.message;
  }
  const known = Object.keys(place ? modelSlotSchema.shape : settingsSchema.shape);
  // In YAML, a missing space after the colon makes a value, which may be a key, part of the name.
  const names = issue.keys.map((key) => `"${key.replace(/[^A-Za-z_].*/s, '…')}"`);
  return `${prefix}there is no setting ${names.join(' or ')}. The settings here are ${known.join(', ')}`;
}

function settingsIn(file: string, env: Environment): { settings: Settings; listsModels: boolean } {
  const written = withoutBlanks(readSettingsFile(file));
  if (Array.isArray(written.models)) {
    written.models = written.models.map((slot) => tidySlot(slot, env, file));
  }
  const parsed = settingsSchema.strict().safeParse(written);
  if (!parsed.success) {
    throw new SettingsError(`${file}: ${parsed.error.issues.map(describeIssue).join('; ')}.`);
  }
  return { settings: parsed.data, listsModels: 'models' in written };
}

/** The settings file, with the environment's single values over it. Flags, which beat both, are the caller's. */
export function loadSettings(given: { configPath?: string; env: Environment; cwd: string }): LoadedSettings {
  const { env, hints } = readEnvironment(given.env, given.cwd);
  const file = findSettingsFile(given.configPath ?? env.TESTGEN_CONFIG, given.cwd);
  const written = file ? settingsIn(file, env) : { settings: settingsSchema.parse({}), listsModels: false };
  const settings = { ...written.settings, ...singleValuesFrom(env) };

  if (written.listsModels) {
    const ignored = ['AI_PROVIDER', 'REVIEW_PROVIDERS'].filter((name) => env[name]);
    hints.push(...ignored.map((name) => `${name} is ignored, because ${file} lists the models.`));
    hints.push(...unusedUrlHints(env, settings.models));
  } else {
    settings.models = slotsFrom(env);
    hints.push(...unusedKeyHints(env, settings.models));
  }
  for (const slot of settings.models.filter(({ vendor }) => vendor === 'bedrock')) {
    slot.baseUrl ??= bedrockUrl(env);
  }
  checkSlots(settings);
  settings.outputDir = resolve(given.cwd, settings.outputDir.replace(/^~(?=$|[/\\])/, homedir()));
  return { settings, env, hints, file };
}
