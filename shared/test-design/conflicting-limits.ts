import type { Limit } from '../domain/facts.ts';
import { groupBy } from '../domain/group-by.ts';
import type { Requirement } from '../domain/requirement.ts';
import { boundaryValues } from './boundary-values.ts';
import { limitsInSentence } from './find-limits.ts';
import { isGridRow } from './limits/rows.ts';
import type { StatedLimit } from './limits/stated-limit.ts';
import { convert, familyOf } from './limits/units.ts';
import { anyWord, everywhere } from './patterns.ts';
import { plain, sentencesOf } from './sentences.ts';

export interface Claim {
  requirement: Requirement;
  sentence: string;
  limit: StatedLimit;
  /** The sentence's other words, which may say when the limit applies. */
  words: Set<string>;
}

const FILLER =
  everywhere(anyWord`the, an?, of, to, in, be, is, are, not, no, each, every, any, all, and, than, long, size,
  length, system, application, shall, must, should, may, can, will, have, has, contains?, requires?, accepts?, allows?,
  rejects?, enforces?, 系统, 必须, 应当?, 不[得能可]?, 需要?, 的, 为, 长度, 大小`);
const GENERIC_SUBJECT = /^(?:|values?|fields?|inputs?|names?|titles?|descriptions?)$/i;
/** A group this large is a pattern repeated for many things, and comparing all its pairs would be slow. */
const LARGEST_GROUP = 30;

function wordsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(FILLER, ' ')
      .match(/[a-z][\w-]*|\d+|[\u4e00-\u9fff]/g) ?? [];
  return words.map((word) => word.replace(/s$/, ''));
}

function claimsOf(requirement: Requirement): Claim[] {
  return sentencesOf(isGridRow(requirement) ? '' : requirement.text).flatMap((sentence) => {
    const limits = limitsInSentence(plain(sentence));
    const rest = limits.reduce((left, { phrase }) => left.replace(phrase, ' '), plain(sentence));
    const words = new Set(wordsOf(rest.replace(requirement.id, '')));
    return limits.map((limit) => ({ requirement, sentence, limit, words }));
  });
}

function edgeOf(limit: Limit, unit: string): number {
  const { value, unit: own } = boundaryValues(limit)[0] ?? limit;
  return convert(value, own, unit) ?? value;
}

function disagree(first: Claim, second: Claim): boolean {
  const [a, b] = [edgeOf(first.limit, first.limit.unit), edgeOf(second.limit, first.limit.unit)];
  if (first.limit.bound === second.limit.bound) {
    return first.sentence !== second.sentence && a !== b;
  }
  return first.limit.kind !== 'trigger' && (first.limit.bound === 'min' ? a > b : a < b);
}

/** Any word that only one sentence has may be what sets it apart, as "free" does from "premium". So all must agree. */
function topicOf({ limit, words }: Claim): string {
  const measure = familyOf(limit.unit) ?? wordsOf(limit.unit).at(-1);
  return JSON.stringify([limit.kind, limit.lasts, measure, [...words].sort()]);
}

/** "The name" under two headings is two things; "the password" is one. */
function isAboutOneThing({ limit, words }: Claim): boolean {
  return words.size > 1 || (words.size === 1 && !GENERIC_SUBJECT.test(limit.subject));
}

/** Pairs of sentences that set the same thing different limits, or limits that no value meets. */
export function conflictingLimits(requirements: Requirement[]): [Claim, Claim][] {
  const topics = groupBy(requirements.flatMap(claimsOf).filter(isAboutOneThing), topicOf);
  return [...topics.values()]
    .filter(({ length }) => length > 1 && length <= LARGEST_GROUP)
    .flatMap((claims) => {
      const pairs = claims.flatMap((first, index) =>
        claims.slice(index + 1).map((second): [Claim, Claim] => [first, second]),
      );
      return pairs.filter(([first, second]) => disagree(first, second)).slice(0, 1);
    });
}
