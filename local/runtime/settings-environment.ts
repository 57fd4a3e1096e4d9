import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { SettingsError } from '../../shared/domain/errors.ts';
import { LANGUAGES } from '../../shared/domain/options.ts';
import {
  type ModelSlot,
  modelSlotSchema,
  type Settings,
  settingsSchema,
  VENDORS,
  type Vendor,
} from '../../shared/domain/settings.ts';
import { type Environment, vendorSpelling } from '../../shared/llm/parse-settings.ts';
import { VENDOR_FACTS } from '../../shared/llm/vendors.ts';
import { readTextFile } from './settings-file.ts';

const SWITCHES: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  1: true,
  false: false,
  no: false,
  off: false,
  0: false,
};

const SINGLE_VALUES: [
  variable: string,
  setting: keyof Settings,
  read: (text: string) => unknown,
  expected: string,
][] = [
  ['LANGUAGE', 'language', (text) => text.toLowerCase(), 'en or zh'],
  ['ENABLE_REVIEW', 'enableReviewLoop', (text) => SWITCHES[text.toLowerCase()] ?? text, 'true or false'],
  ['REVIEW_THRESHOLD', 'reviewScoreThreshold', Number, 'a number from 0 to 100'],
  ['MAX_REVIEW_ROUNDS', 'maxReviewRounds', Number, 'a whole number from 1 to 10'],
  ['MAX_COST_USD', 'maxCostUsd', Number, 'a number above 0'],
  ['PORT', 'standalonePort', Number, 'a port number'],
  ['OUTPUT_DIR', 'outputDir', String, 'a folder'],
];

/** An empty variable counts as unset. So does a LANGUAGE such as en_US:en, which POSIX systems set for themselves. */
function meaningful(env: Environment): Environment {
  const isOurs = (value: string): boolean => LANGUAGES.some((language) => language === value.toLowerCase());
  const trimmed = Object.entries(env).map(([name, value = '']) => [name, value.trim()] as const);
  return Object.fromEntries(
    trimmed.filter(([name, value]) => (name === 'LANGUAGE' ? isOurs(value) : value !== '')),
  );
}

/** The process's variables over those in the working folder's `.env`. */
export function readEnvironment(env: Environment, cwd: string): { env: Environment; hints: string[] } {
  const path = join(cwd, '.env');
  // Python users often have a folder of this name.
  const hasFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const written = hasFile ? parse(readTextFile(path)) : {};
  const fromFile = meaningful(written);
  const hints =
    written.LANGUAGE && !fromFile.LANGUAGE ? ['LANGUAGE in .env is ignored: it must be en or zh.'] : [];
  return { env: { ...fromFile, ...meaningful(env) }, hints };
}

export function singleValuesFrom(env: Environment): Partial<Settings> {
  const entries = SINGLE_VALUES.flatMap(([variable, setting, read, expected]) => {
    const text = env[variable];
    if (text === undefined) {
      return [];
    }
    const parsed = settingsSchema.shape[setting].safeParse(read(text));
    if (!parsed.success) {
      throw new SettingsError(`${variable} must be ${expected}, not "${text}".`);
    }
    return [[setting, parsed.data]];
  });
  return Object.fromEntries(entries);
}

function vendorNamed(name: string, variable: string): Vendor {
  const vendor = VENDORS.find((one) => one === vendorSpelling(name));
  if (!vendor) {
    throw new SettingsError(`${variable} names a vendor that we do not know. Use ${VENDORS.join(', ')}.`);
  }
  return vendor;
}

function contextTokensFrom(env: Environment, variable: string): number | undefined {
  const text = env[variable];
  const parsed = modelSlotSchema.shape.contextTokens.safeParse(text && Number(text));
  if (!parsed.success) {
    throw new SettingsError(`${variable} must be a whole number from 2048 up, not "${text}".`);
  }
  return parsed.data;
}

function slotFrom(env: Environment, vendor: Vendor, role: ModelSlot['role'], variable: string): ModelSlot {
  const prefix = vendor.toUpperCase();
  const needed =
    vendor === 'custom' ? ['CUSTOM_BASE_URL', 'CUSTOM_MODEL'] : [VENDOR_FACTS[vendor].keyVariable];
  const missing = needed.find((name) => name && !env[name]);
  if (missing) {
    throw new SettingsError(
      `${variable} names ${vendor}, but ${missing} is not set. Set it, or remove ${variable}.`,
    );
  }
  return {
    id: `${vendor === 'anthropic' ? 'claude' : vendor}-env`,
    vendor,
    role,
    model: env[`${prefix}_MODEL`],
    baseUrl: env[`${prefix}_BASE_URL`],
    apiKey: env[`${prefix}_API_KEY`],
    contextTokens: contextTokensFrom(env, `${prefix}_CONTEXT_TOKENS`),
  };
}

/** Only vendors that the user named become slots. Anthropic counts as named when nothing is and its key is set. */
export function slotsFrom(env: Environment): ModelSlot[] {
  const listed = (env.REVIEW_PROVIDERS ?? '').split(/[\s,;]+/).filter(Boolean);
  const reviewers = new Set(listed.map((name) => vendorNamed(name, 'REVIEW_PROVIDERS')));
  if (!env.AI_PROVIDER && !env.ANTHROPIC_API_KEY) {
    if (reviewers.size > 0) {
      throw new SettingsError(
        'REVIEW_PROVIDERS is set, but no vendor generates. Set AI_PROVIDER and its key.',
      );
    }
    return [];
  }
  const generator = vendorNamed(env.AI_PROVIDER ?? 'anthropic', 'AI_PROVIDER');
  const reviewsToo = reviewers.size === 0 || reviewers.has(generator);
  reviewers.delete(generator);
  return [
    slotFrom(env, generator, reviewsToo ? 'both' : 'generator', 'AI_PROVIDER'),
    ...[...reviewers].map((vendor) => slotFrom(env, vendor, 'reviewer', 'REVIEW_PROVIDERS')),
  ];
}

/** Says how to use each key that is lying in the environment. Its vendor gets no traffic until then. */
export function unusedKeyHints(env: Environment, slots: ModelSlot[]): string[] {
  return VENDORS.flatMap((vendor) => {
    const { keyVariable } = VENDOR_FACTS[vendor];
    if (!keyVariable || !env[keyVariable] || slots.some((slot) => slot.vendor === vendor)) {
      return [];
    }
    const orReview = slots.length > 0 ? `, or add ${vendor} to REVIEW_PROVIDERS` : '';
    return [`${keyVariable} is set but not used. To use it, set AI_PROVIDER=${vendor}${orReview}.`];
  });
}

/** A variable meant for another program must not redirect a file's slot, and its key with it. */
export function unusedUrlHints(env: Environment, slots: ModelSlot[]): string[] {
  return slots.flatMap(({ id, vendor, baseUrl }) => {
    const variable = `${vendor.toUpperCase()}_BASE_URL`;
    const hint = `${variable} does not apply to slot "${id}". To use it, give the slot "baseUrl": "\${${variable}}".`;
    return env[variable] && !baseUrl ? [hint] : [];
  });
}

/** Where AWS's own variables send Bedrock calls, so that a run can name the host beforehand. */
export function bedrockUrl(env: Environment): string {
  const region = env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1';
  const chosen =
    env.ANTHROPIC_BEDROCK_BASE_URL ?? env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME ?? env.AWS_ENDPOINT_URL;
  return chosen ?? `https://bedrock-runtime.${region}.amazonaws.com`;
}
