import type { Draft } from '../domain/test-case.ts';

export type Wording = Pick<Draft, 'title' | 'preconditions' | 'steps' | 'expectedResult' | 'examples'>;

/** A case's words, apart from those that nearly every case uses. As hashes, a large library's stay small. */
export interface Terms {
  title: number[];
  body: number[];
}

const COMMON = new Set(
  `a an the of to in on at for with and or is are be as by it its that this from then when given should shall
  must will can verify check test ensure`.split(/\s+/),
);
const FIRST_IDEOGRAPH = 0x2e80;
const WORD = /\p{sc=Han}+|\d+(?:\.\d+)?|[^\P{L}\p{sc=Han}]+/gu;
const NUMBER = /(?<![a-z\d.@_])-?\d+(?:\.\d+)?(?![\d@])/gi;
const ROLE =
  /\b(admin|owner|manager|editor|viewer|guest|anonymous|member|operator|auditor|moderator|customer|supervisor)|管理员|访客|游客|普通用户|会员|操作员|审核员|经理|所有者/g;
const REFUSAL =
  /(?<!\bno |\bwithout (?:an |any )?|\bnot )\b(?:reject|refus|denie|deny|error|fail|invalid|block|forbid|cannot)|\bnot (?:be )?(?:accept|allow|sav|creat|permit)|(?<![无不未]|没有)(?:拒绝|失败|错误|无效|禁止|不允许|不能|无法)/;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

/** FNV-1a, cut to the 30 bits that V8 stores without allocating. */
function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let index = start; index < end; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash & 0x3fffffff;
}

function stemOf(word: string): string {
  return word.length > 3 ? word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, '') : word;
}

/** Chinese has no spaces, so each pair of neighbouring characters is a term. */
function termsIn(text: string): number[] {
  const terms = new Set<number>();
  for (const word of fold(text).match(WORD) ?? []) {
    if (word.length > 1 && word.charCodeAt(0) >= FIRST_IDEOGRAPH) {
      for (let start = 0; start < word.length - 1; start++) {
        terms.add(hashOf(word, start, start + 2));
      }
    } else if (!COMMON.has(word)) {
      terms.add(hashOf(stemOf(word)));
    }
  }
  return [...terms];
}

export function termsOf({ title, steps, expectedResult }: Wording): Terms {
  const script = steps.map(({ action, data = '', expected = '' }) => `${action} ${data} ${expected}`);
  return { title: termsIn(title), body: termsIn(`${script.join(' ')} ${expectedResult}`) };
}

/** The Dice coefficient. */
function overlap(first: Set<number>, second: number[]): number {
  const shared = second.filter((term) => first.has(term)).length;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.length);
}

/** Rates other cases from 0 to 1. Many a library case is only a title, and is judged by that. */
export function likenessTo(terms: Terms): (other: Terms) => number {
  const [title, body] = [new Set(terms.title), new Set(terms.body)];
  return (other) => {
    const titles = overlap(title, other.title);
    return body.size === 0 || other.body.length === 0 ? titles : (titles + overlap(body, other.body)) / 2;
  };
}

/** The same for two cases that say the same, also when one has been through a test manager. Data counts exactly. */
export function wordingKey({ title, preconditions, steps, expectedResult, examples = [] }: Wording): string {
  const tidy = (text = ''): string => text.normalize().replace(/\s+/g, ' ').trim();
  const script = steps.map(({ action, data, expected }) => [tidy(action), data, tidy(expected)]);
  // Tools with no field for the overall result keep it in the last step.
  const lastExpected = script.at(-1)?.pop();
  const results = new Set([lastExpected, tidy(expectedResult)].filter(Boolean));
  return JSON.stringify([tidy(title), tidy(preconditions), script, [...results], examples]);
}

/** Each has something that the other lacks. One that merely says more may still be the same test. */
function conflict(first: string[], second: string[]): boolean {
  return first.some((item) => !second.includes(item)) && second.some((item) => !first.includes(item));
}

function setupOf({ title, preconditions, steps, examples = [] }: Wording): string {
  const script = steps.flatMap(({ action, data }) => [action, data]);
  return fold([title, preconditions, ...script, ...examples.flat()].join('\n'));
}

function valuesOf({ steps }: Wording): string[] {
  return steps.flatMap(({ data }) => data ?? []);
}

/** Whether two cases, however alike their words, try another value, role or outcome. */
export function testDifferentThings(draft: Draft, other: Wording): boolean {
  const [ours, theirs] = [setupOf(draft), setupOf(other)];
  const differIn = (pattern: RegExp): boolean =>
    conflict(ours.match(pattern) ?? [], theirs.match(pattern) ?? []);
  const refuses = ({ title, expectedResult }: Wording): boolean =>
    REFUSAL.test(fold(expectedResult || title));
  return (
    differIn(NUMBER) ||
    differIn(ROLE) ||
    (draft.technique === 'boundary' && conflict(valuesOf(draft), valuesOf(other))) ||
    (other.expectedResult !== '' && refuses(draft) !== refuses(other))
  );
}
