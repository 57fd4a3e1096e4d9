import { SettingsError } from '../domain/errors.ts';
import { PERSONAS } from '../domain/personas.ts';
import type { ModelSlot, Settings, Vendor } from '../domain/settings.ts';
import type { ModelRole } from './models.ts';
import { familyOf, type ModelFacts, VENDOR_FACTS } from './vendors.ts';

const HOSTED_CONCURRENCY = 16;
/** A server of one's own often answers one call at a time, and the calls that it queues look silent. */
const CUSTOM_CONCURRENCY = 2;
/** Reasoning models send nothing while they think. */
const TIMEOUT_SECONDS = 240;
/** About ten requirements with their prose: what one persona can review with care in one call. */
const MAX_SECTION_TOKENS = 2000;
/** A section's cases are several times its size, and a review must hold both. */
const CONTEXTS_PER_SECTION = 12;

/** A slot from the settings, with its vendor's facts filled in. */
export interface Slot extends ModelFacts, Pick<ModelSlot, 'id' | 'vendor' | 'role' | 'baseUrl' | 'apiKey'> {
  name: string;
  model: string;
  params: Record<string, unknown>;
  concurrency: number;
  timeoutMs: number;
}

export interface SlotDescription {
  id: string;
  name: string;
  vendor: Vendor;
  model: string;
  host: string;
  /** What it does when every slot is up. */
  roles: ModelRole[];
  /** Whether it may be sent anything, if only as a stand-in for a reviewer that is down. */
  used: boolean;
  priced: boolean;
}

export function resolveSlot(slot: ModelSlot): Slot {
  const vendor = VENDOR_FACTS[slot.vendor];
  const model = slot.model || vendor.defaultModel || '';
  const facts = vendor.models[familyOf(model)] ?? vendor.otherModels;
  return {
    id: slot.id,
    name: slot.label || `${slot.vendor}/${model}`,
    vendor: slot.vendor,
    role: slot.role,
    model,
    baseUrl: slot.baseUrl || vendor.baseUrl,
    apiKey: slot.apiKey || undefined,
    params: slot.params ?? {},
    concurrency: slot.concurrency ?? (slot.vendor === 'custom' ? CUSTOM_CONCURRENCY : HOSTED_CONCURRENCY),
    timeoutMs: Math.ceil((slot.timeoutSeconds ?? TIMEOUT_SECONDS) * 1000),
    contextTokens: slot.contextTokens ?? facts.contextTokens,
    outputTokens: facts.outputTokens,
    vision: slot.vision ?? facts.vision,
    price: slot.price ?? facts.price,
  };
}

/** The slots that may answer for a role: its own first, then those that stand in when that one is down. */
export function slotsFor(settings: Settings, role: ModelRole): Slot[] {
  const slots = settings.models.map(resolveSlot);
  const generators = slots.filter((slot) => slot.role !== 'reviewer');
  if (role === 'generator') {
    return generators.slice(0, 1);
  }
  if (role === 'vision') {
    return [...generators, ...slots].filter((slot) => slot.vision).slice(0, 1);
  }
  const reviewers = slots.filter((slot) => slot.role !== 'generator');
  const own = PERSONAS.indexOf(role) % reviewers.length;
  return [...reviewers.slice(own), ...reviewers.slice(0, own)];
}

const WHEN_NONE = {
  generator: 'No model slot can generate. Give one the role "generator" or "both".',
  vision: 'No model slot can read pictures. Set "vision": true on one whose model can.',
  reviewer:
    'No model slot can review. Give one the role "reviewer" or "both", or turn the review off (--no-review).',
};

/** The slot that answers for a role when every slot is up. */
export function ownSlot(settings: Settings, role: ModelRole): Slot {
  const [slot] = slotsFor(settings, role);
  if (!slot) {
    throw new SettingsError(WHEN_NONE[role === 'generator' || role === 'vision' ? role : 'reviewer']);
  }
  return slot;
}

export function hostOf({ baseUrl }: Slot): string {
  // Only Bedrock can lack a URL: the host's AWS region then decides it.
  return baseUrl && URL.canParse(baseUrl) ? new URL(baseUrl).host : 'Amazon Bedrock';
}

/** How messages name a slot. */
export function titleOf(slot: Slot): string {
  return `Model slot "${slot.id}" (${slot.vendor}/${slot.model})`;
}

export function describeSlots(settings: Settings): SlotDescription[] {
  const roles: ModelRole[] = ['generator', 'vision', ...PERSONAS];
  return settings.models.map(resolveSlot).map((slot) => ({
    id: slot.id,
    name: slot.name,
    vendor: slot.vendor,
    model: slot.model,
    host: hostOf(slot),
    roles: roles.filter((role) => slotsFor(settings, role)[0]?.id === slot.id),
    used: roles.some((role) => slotsFor(settings, role).some(({ id }) => id === slot.id)),
    priced: slot.price !== undefined,
  }));
}

export function hasVision(settings: Settings): boolean {
  return slotsFor(settings, 'vision').length > 0;
}

/** How large a section may be for the smallest context in use. */
export function sectionTokens(settings: Settings): number {
  const inUse = [...slotsFor(settings, 'generator'), ...slotsFor(settings, PERSONAS[0])];
  const sizes = inUse.map((slot) => Math.floor(slot.contextTokens / CONTEXTS_PER_SECTION));
  return Math.min(MAX_SECTION_TOKENS, ...sizes);
}
