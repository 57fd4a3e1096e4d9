import { shortHash } from '../../domain/hash.ts';
import { estimateTokens } from '../../domain/tokens.ts';
import { type Question, systemText } from '../clients/client.ts';
import type { Dialect } from '../clients/dialect.ts';
import type { Slot } from '../slots.ts';

/** What vendors charge for a picture of the size that our readers make. */
export const PICTURE_TOKENS = 1600;
/** With less room than this, a reply is not worth asking for. */
export const LEAST_REPLY_TOKENS = 512;
/** Tokenisers differ, and ids and JSON take more tokens than prose. */
const MARGIN = 1.15;
/** Vendors cache no shorter prefix. */
const LEAST_CACHED_TOKENS = 1024;
/** No server has a context so small that it would cut a prompt of this size. */
const NEVER_CUT_TOKENS = 512;

export interface PromptSize {
  /** Our best guess at what the vendor bills as input. */
  input: number;
  /** What the context leaves for the reply. */
  room: number;
}

function textOf(question: Question, dialect: Dialect): string {
  const { prompt, repair } = question;
  return [
    systemText(question, dialect),
    prompt.shared,
    prompt.request,
    repair?.reply,
    repair?.complaint,
  ].join('\n');
}

export function sizeOf(question: Question, dialect: Dialect, slot: Slot): PromptSize {
  const pictures = (question.prompt.images?.length ?? 0) * PICTURE_TOKENS;
  const messages = estimateTokens(textOf(question, dialect)) + pictures;
  const schema = dialect.json === 'schema' ? estimateTokens(JSON.stringify(question.schema)) : 0;
  // Servers of one's own enforce a schema as a grammar, which takes none of the context.
  const inContext = slot.vendor === 'custom' ? messages : messages + schema;
  return { input: messages + schema, room: dialect.contextTokens - Math.ceil(inContext * MARGIN) };
}

/** Names the part of the prompt that sibling calls share, if it is long enough to be cached. */
export function cachedPrefixOf({ prompt, schema }: Question, slot: Slot): string | undefined {
  const prefix = [JSON.stringify(schema), prompt.system, prompt.shared].join('');
  return estimateTokens(prefix) >= LEAST_CACHED_TOKENS ? shortHash([slot.id, prefix]) : undefined;
}

/** No tokeniser takes less than a token for a word, or for three Chinese characters. */
function fewestTokens(text: string): number {
  return text.match(/[A-Za-z]+|\d+|[\u2e80-\ud7ff]{1,3}/g)?.length ?? 0;
}

/** Whether a server's count of input tokens shows that it dropped a part of the prompt without saying so. */
export function wasCutSilently(question: Question, dialect: Dialect, slot: Slot, reported: number): boolean {
  const text = textOf(question, dialect);
  const sent = estimateTokens(text);
  if (reported === 0 || reported >= sent || sent < NEVER_CUT_TOKENS) {
    return false;
  }
  // Ollama cuts a prompt to fill its context exactly, and that is a power of two unless set by hand.
  const fillsAContext =
    reported >= 2047 && [reported, reported + 1].some((n) => Number.isInteger(Math.log2(n)));
  return (slot.vendor === 'custom' && fillsAContext) || reported < Math.min(0.7 * sent, fewestTokens(text));
}
