import { type Limit, limitSchema } from '../domain/facts.ts';
import { cueFor } from './limits/cues.ts';
import { meaningOf } from './limits/meaning.ts';
import { findQuantities, type Quantity } from './limits/quantities.ts';
import { rangeLimits } from './limits/ranges.ts';
import { isName, phraseAt, type StatedLimit, stepOf, wordsAround } from './limits/stated-limit.ts';
import { subjectOf } from './limits/subject.ts';
import { plain, sentencesOf } from './sentences.ts';

const EXCLUDED = /^ ?[(（](?:不含|exclusive)/i;

function singleLimit(sentence: string, quantity: Quantity): StatedLimit[] {
  const { before, after } = wordsAround(sentence, quantity);
  const amount = sentence.slice(quantity.start, quantity.end);
  const hasInnerPlus = /\d\+ /.test(amount);
  const cue = cueFor(quantity, before, hasInnerPlus ? '+' : after);
  const isIdiom = /^one\b/i.test(amount) && /^ (?:or more|of\b)/.test(after);
  if (!cue || isIdiom || isName(quantity, before, cue)) {
    return [];
  }
  const { value, unit } = quantity;
  const phrase = phraseAt(sentence, quantity, unit, hasInnerPlus ? { ...cue, trail: 0 } : cue);
  const meaning = meaningOf(phrase);
  if (!meaning) {
    return [];
  }
  const inclusive = meaning.inclusive && !EXCLUDED.test(phrase.after);
  const subject = subjectOf(phrase);
  const limit = {
    ...meaning,
    inclusive,
    subject,
    value,
    unit,
    step: stepOf(quantity),
    phrase: phrase.words,
    amount,
  };
  return cue.form === 'exact' ? [limit, { ...limit, bound: 'max' }] : [limit];
}

/** In "at least 8 and at most 20 characters" the second limit has no subject and the first no unit: they share. */
function joinEnds(first: StatedLimit, second: StatedLimit): void {
  const sharesUnit = first.unit === second.unit || first.unit === '' || second.unit === '';
  if (first.bound !== second.bound && second.subject === '' && sharesUnit && !first.lasts && !second.lasts) {
    const shared = { unit: first.unit || second.unit, step: Math.min(first.step, second.step) };
    Object.assign(first, shared);
    Object.assign(second, shared, { subject: first.subject, kind: first.kind });
  }
}

/** A quoted message often repeats its rule: at most 20 characters, or "Use at most 20 characters" is shown. */
function withoutEchoes(limits: StatedLimit[]): StatedLimit[] {
  const seen = new Set<string>();
  return limits.filter(({ bound, value, unit, subject }) => {
    const key = `${bound} ${value} ${unit}`;
    const isEcho = seen.has(key) && (subject === '' || /["“]/.test(subject));
    seen.add(key);
    return !isEcho;
  });
}

/** The limits of one `plain` sentence, in its order. */
export function limitsInSentence(sentence: string): StatedLimit[] {
  const quantities = findQuantities(sentence);
  const limits: StatedLimit[] = [];
  let endOfRange: Quantity | undefined;
  for (const [index, quantity] of quantities.entries()) {
    if (quantity === endOfRange) {
      continue;
    }
    const next = quantities[index + 1];
    const range = next && rangeLimits(sentence, quantity, next);
    endOfRange = range && next;
    const previous = limits.at(-1);
    const found = range ?? singleLimit(sentence, quantity);
    if (previous && found[0] && !range) {
      joinEnds(previous, found[0]);
    }
    limits.push(...found);
  }
  return withoutEchoes(limits);
}

/** The limits that a text states, in English or Chinese. */
export function findLimits(text: string): Limit[] {
  return sentencesOf(plain(text))
    .flatMap(limitsInSentence)
    .map((limit) => limitSchema.parse(limit));
}
