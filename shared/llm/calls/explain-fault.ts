import { ModelAccessError, ModelCallError } from '../../domain/errors.ts';
import { CutOffError } from '../ask-in-parts.ts';
import type { FaultKind, ModelFault } from '../clients/fault.ts';
import { retirementOf } from '../retired-models.ts';
import { hostOf, type Slot, titleOf } from '../slots.ts';
import { VENDOR_FACTS } from '../vendors.ts';

/** No connection could be made. Whether that ends the job depends on the slot's role. */
export class UnreachableError extends ModelCallError {}

function keyAdvice(slot: Slot): string {
  if (slot.vendor === 'bedrock') {
    return 'Check the AWS credentials, and that they may invoke this model in this region.';
  }
  const { keyVariable } = VENDOR_FACTS[slot.vendor];
  const key = keyVariable ? `"apiKey" (or ${keyVariable})` : '"apiKey"';
  return `Check that its ${key} is valid at ${hostOf(slot)} and may use this model.`;
}

function modelAdvice(slot: Slot): string {
  const { defaultModel } = VENDOR_FACTS[slot.vendor];
  const example = defaultModel && defaultModel !== slot.model ? ` A current one is ${defaultModel}.` : '';
  return retirementOf(slot)?.concat(' Change its "model".') ?? `Check its "model" and "baseUrl".${example}`;
}

const WORDING: Record<FaultKind, (slot: Slot) => [what: string, fix: string]> = {
  key: (slot) => ['was denied access', keyAdvice(slot)],
  quota: () => [
    'has spent its quota or credit',
    'Add credit or raise the limit with the vendor, then run again.',
  ],
  model: (slot) => [`names a model that ${hostOf(slot)} does not have`, modelAdvice(slot)],
  address: (slot) => [
    `found no model API at ${hostOf(slot)}`,
    'Check its "baseUrl". Redirects are not followed.',
  ],
  unreachable: (slot) => [
    `cannot reach ${hostOf(slot)}`,
    'Check its "baseUrl", the network, and that the server is up.',
  ],
  throttled: () => ['is being throttled or is overloaded', 'Run again later, or lower its "concurrency".'],
  server: () => ['failed', 'Run again later.'],
  silent: () => ['did not answer', 'Run again later, or lower its "concurrency".'],
  refused: () => ['refused to answer', 'Another model may accept this part.'],
  rejected: () => [
    'rejected the request',
    'Check its "params" and "vision"; `testgen doctor` shows the vendor\'s reason.',
  ],
  'too-large': () => ['cannot hold this much in its context', 'Check its "contextTokens".'],
};

const ERRORS: Partial<Record<FaultKind, new (message: string) => Error>> = {
  key: ModelAccessError,
  quota: ModelAccessError,
  model: ModelAccessError,
  address: ModelAccessError,
  unreachable: UnreachableError,
  'too-large': CutOffError,
};

/** The error for a fault that we have given up on. It names the slot and the fix, and quotes no vendor. */
export function explainFault(fault: ModelFault, slot: Slot): Error {
  const [what, fix] = WORDING[fault.kind](slot);
  const wait = fault.retryAfterMs ? `, asking for a wait of ${Math.ceil(fault.retryAfterMs / 1000)} s` : '';
  const Failure = ERRORS[fault.kind] ?? ModelCallError;
  return new Failure(`${titleOf(slot)} ${what} (${fault.message}${wait}). ${fix}`);
}
