import { estimateTokens } from '../../domain/tokens.ts';

const MODAL =
  /\b(shall|must|should|will|may|can|cannot)\b|必须|不得|应当|应该|应能|可以|能够|须|应(?![用答])(?<![响对相适]应)/i;
const SENTENCE_END = /[.!?;。！？；]["”')）]?$/;

export const SCENARIO_STEP = /^(given|when|then|and|but)\b|^(假如|假设|假定|当|那么|而且|并且|但是)/i;

/** "Priority: High", and the like. */
export const NAMED_VALUE = /^([\p{L}][\p{L}\d /()'’-]{0,30}?)\s*[:：]\s*([\s\S]*)$/u;

export function hasModal(text: string): boolean {
  return MODAL.test(text);
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text);
}

/** A few words that name something, rather than say something. */
export function isTitle(text: string): boolean {
  return estimateTokens(text) <= 18 && !/[\n，]/.test(text) && !endsSentence(text) && !hasModal(text);
}

/** Text without what two typings of one sentence may differ in: spaces, punctuation and letter case. */
export function essence(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s,;:!?。、"“”'’()]|\.(?!\d)/g, '');
}
