import { SettingsError } from '../domain/errors.ts';
import type { ModelSlot, Settings } from '../domain/settings.ts';
import { ownSlot } from './slots.ts';
import { VENDOR_FACTS } from './vendors.ts';

/** What an HTTP header can carry. Anything else was pasted in by accident. */
const KEY_CHARACTERS = /^[\x20-\x7e]*$/;

function urlProblem(baseUrl: string): string | undefined {
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    return 'has a "baseUrl" that is not a URL starting with http:// or https://';
  }
  const { username, password, pathname } = new URL(baseUrl);
  if (username || password) {
    return 'has a user name or password in its "baseUrl". Put the key in "apiKey"';
  }
  const ending = /\/(chat\/completions|v1\/messages)\/?$/.exec(pathname)?.[0];
  return ending && `has a "baseUrl" that ends in ${ending}. Leave that part out`;
}

function problemOf(slot: ModelSlot): string | undefined {
  const { keyVariable } = VENDOR_FACTS[slot.vendor];
  if (slot.vendor === 'custom' && !slot.baseUrl) {
    return 'needs a "baseUrl", such as http://localhost:11434/v1';
  }
  if (slot.vendor === 'custom' && !slot.model) {
    return 'needs a "model": the name that its server lists at /v1/models';
  }
  if (keyVariable && !slot.apiKey) {
    return `has no "apiKey". Give the key itself, or "\${${keyVariable}}" to take it from the environment`;
  }
  if (!KEY_CHARACTERS.test(slot.apiKey ?? '')) {
    return 'has a line break or another stray character in its key. Copy the key again';
  }
  return slot.baseUrl ? urlProblem(slot.baseUrl) : undefined;
}

export function checkSlot(slot: ModelSlot): void {
  const problem = problemOf(slot);
  if (problem) {
    throw new SettingsError(`Model slot "${slot.id}" ${problem}.`);
  }
}

/** Refuses slots that no job could use. Whether a reviewer is needed depends on the job. */
export function checkSlots(settings: Settings): void {
  const ids = new Set<string>();
  for (const slot of settings.models) {
    if (ids.has(slot.id)) {
      throw new SettingsError(`Two model slots have the id "${slot.id}". Give each its own.`);
    }
    ids.add(slot.id);
    checkSlot(slot);
  }
  if (ids.size > 0) {
    ownSlot(settings, 'generator');
  }
}
