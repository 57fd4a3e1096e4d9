import { groupBy } from '../../../domain/group-by.ts';
import type { Span } from './page-text.ts';

/** Control codes, private and unassigned characters, and Chinese ones too rare for a specification. */
const UNUSABLE = /[\p{Cc}\p{Co}\p{Cn}\ufffd\u3400-\u4dbf]/gu;
const ODD_SIGNS = /[!"#$%&'*+;<>?@\\^`~\u00a1-\u00ff]/g;
/** What words in Latin letters hardly ever show, and English under a wrong encoding does in every other word. */
const UNSPEAKABLE = /^[^aeiouy]+$|q[^ui]|q$|\\|[bcdfgjkqvwxz]{4}/;
const MIN_WORDS = 8;
// Fewer may be a row of icons, or of tick marks.
const MIN_CHARACTERS = 20;
const TOLERATED_SHARE = 0.15;

/** Whether a page's fonts show the right letters but give the wrong ones, as they do without a character map. */
export function isGibberish(spans: Span[]): boolean {
  const texts = [...groupBy(spans, ({ font }) => font).values()].map((inFont) =>
    [...new Set(inFont.map(({ text }) => text))].join(' '),
  );
  const garbled = texts.filter(isGarbled).join('');
  return garbled.length > texts.join('').length * TOLERATED_SHARE;
}

function isGarbled(text: string): boolean {
  const signs = text.replaceAll(' ', '');
  if (signs.length < MIN_CHARACTERS) return false;
  if (shareOf(UNUSABLE, signs) > 0.2 || shareOf(ODD_SIGNS, signs) > 0.45) return true;
  // Shorter words are often acronyms, and those beside digits are ids.
  const words = new Set(text.toLowerCase().match(/(?<![\w-])[a-z][a-z\\]{4,}(?![\w-])/g));
  const odd = [...words].filter((word) => UNSPEAKABLE.test(word));
  return words.size >= MIN_WORDS && odd.length > 0.4 * words.size;
}

function shareOf(pattern: RegExp, text: string): number {
  return (text.match(pattern)?.length ?? 0) / text.length;
}
