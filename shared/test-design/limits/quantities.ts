import { anyWord, everywhere, oneOf, pattern } from '../patterns.ts';
import { CHINESE_NUMBER, chineseNumber, ENGLISH_NUMBER, englishNumber, SCALES } from './number-words.ts';
import { MEASURE, rounded } from './units.ts';

/** A number with its unit, and where the two stand in the text. */
export interface Quantity {
  value: number;
  /** As written; empty if there is none. */
  unit: string;
  decimals: number;
  start: number;
  end: number;
}

const MONTH = oneOf`jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, june?, july?, aug(?:ust)?, sept?(?:ember)?,
  oct(?:ober)?, nov(?:ember)?, dec(?:ember)?`;
const REFERENCE = oneOf`sections?, chapters?, clauses?, figures?, tables?, pages? no\.?, appendix, steps?, versions?, phases?, requirements?,
  rfc, iso, iec, ieee, http, status(?: codes?)?, (?:error|response|exit) codes?, 状态码, 错误码, 版本号?, 步骤, 第`;
const NUMBERED = String.raw`\d[\d.]{0,11}`;

/** Digits that name something and measure nothing. */
const NOT_QUANTITIES = everywhere(
  pattern`${oneOf`
  https?://\S+,
  \d{4}[-/.]\d\d?[-/.]\d\d?,
  \d\d?[/.]\d\d?[/.]\d{2,4},
  \d{4} ?年(?: ?\d\d? ?月)?(?: ?\d\d? ?[日号])?,
  \d\d? ?月(?: ?\d\d? ?[日号])?,
  \b${MONTH}\.? \d{1,4}(?:,? \d{4})?,
  \b\d\d? (?:${MONTH}\b|May \d{4})(?: \d{4})?,
  \b\d\d?:\d\d(?::\d\d)?,
  \b\d\d? ?[ap]\.?m\b,
  \b\d{1,4}(?:\.\d{1,4}){2,6},
  (?<![a-z])${REFERENCE} ?${NUMBERED}(?: ?(?:-|–|~|to|and|through|至|到) ?${NUMBERED})?`}`,
);

const DIGITS = oneOf`\d{1,3}(?:,\d{3}| 000){1,4}(?:\.\d{1,6})?, \d{1,9},\d\d?(?= ?${MEASURE}), \d{1,15}(?:\.\d{1,6})?`;
const NUMBER = everywhere(pattern`
  (?<sign>(?<![\w%°)\u4e00-\u9fff] ?)[-−]|(?<=[a-z]{2} |[于为至到过是] ?)[-−])?
  (?:(?<currency>[$€£¥]|\b(?:USD|EUR|GBP|CNY|RMB|CHF)) ?)?
  (?:(?<![\w#]|\d\.)(?<digits>${DIGITS})(?!\d)(?: ?(?<scale>k\b|thousand|million|billion|万|亿|千(?![克米])))?
    |(?<english>${ENGLISH_NUMBER})(?: \(\d{1,9}\))?
    |百分之(?<share>${CHINESE_NUMBER})
    |(?<!最后|[上下每第同任唯统这那前单之一二两三四五六七八九十百千万])(?<chinese>${CHINESE_NUMBER}))`);

const CLASSIFIER = oneOf`次(?!性), 个, 条, 位, 台, 张, 件, 人, 名, 份, 项, 页, 行, 分, 笔, 层, 级, 步, 种, 本, 单, 倍, 并发, 积分`;
const PER = '(?: per [a-z]{3,12}|/(?:s|sec|second|min|minute|h|hour|day|秒|分钟|小时|天)(?![a-z]))?';
const MEASURED = pattern`^[ -]?((?:${MEASURE}|${CLASSIFIER})${PER})`;
const COUNTED = pattern`^ ((?:[a-z][a-z-]{0,24} ){0,3}?(?:[a-z][a-z-]{1,24}(?<![su'])s|people|children)\b${PER})`;
const COUNTED_ONE =
  /^ ([a-z][a-z-]{1,24}(?: (?:letter|character|attempt|address|account|method|session))?)\b/i;
const NOT_A_NOUN = anyWord`a, an, the, and, or, of, to, in, on, at, by, for, from, with, per, as, is, are, was, has, be,
  if, when, then, than, that, this, its, must, shall, should, will, may, can, does, gets, needs, requires, receives,
  returns, means, unless, inclusive, exclusive, before, after, but, while`;

function unitAt(rest: string, value: number): { unit: string; length: number } {
  const measured = MEASURED.exec(rest);
  if (measured?.[1]) {
    return { unit: measured[1], length: measured[0].length };
  }
  const counted = (value === 1 ? COUNTED_ONE : COUNTED).exec(rest);
  if (counted?.[1] && !NOT_A_NOUN.test(counted[1].replace(/ per .*|-/g, ''))) {
    return { unit: counted[1], length: counted[0].length };
  }
  return { unit: '', length: 0 };
}

function amountOf(groups: Record<string, string | undefined>): number {
  const { digits, scale = '', english, chinese, share } = groups;
  if (digits) {
    const written = digits.replace(/,(?=\d\d?$)/, '.').replace(/[, ]/g, '');
    return rounded(Number(written) * (SCALES[scale.toLowerCase()] ?? 1));
  }
  return english ? englishNumber(english) : chineseNumber(chinese ?? share ?? '');
}

function quantityAt(text: string, match: RegExpExecArray): Quantity | undefined {
  const groups = match.groups ?? {};
  const amount = amountOf(groups);
  const numberEnd = match.index + match[0].length;
  const rest = text.slice(numberEnd, numberEnd + 120).replace(/^\+(?= [a-z])/i, '');
  const plus = text[numberEnd] === '+' && rest[0] !== '+' ? 1 : 0;
  const given = groups.currency ?? (groups.share ? '%' : undefined);
  const { unit, length } = given ? { unit: given, length: 0 } : unitAt(rest, amount);
  const isPartOfWord = unit === '' && (groups.chinese !== undefined || /^(?:[a-z]|-[a-z]|\/\d)/i.test(rest));
  if (isPartOfWord) {
    return undefined;
  }
  const written = groups.digits && !groups.scale ? groups.digits.replace(/,\d{3}/g, '') : String(amount);
  return {
    value: groups.sign && amount !== 0 ? -amount : amount,
    unit,
    decimals: /[.,](\d+)$/.exec(written)?.[1]?.length ?? 0,
    start: match.index,
    end: numberEnd + (length > 0 ? length + plus : 0),
  };
}

/** The quantities in a `plain` text, in digits or words. Ids, dates, times and status codes are left out. */
export function findQuantities(text: string): Quantity[] {
  const masked = text.replace(NOT_QUANTITIES, (name) => '§'.repeat(name.length));
  const quantities: Quantity[] = [];
  for (const match of masked.matchAll(NUMBER)) {
    const lastEnd = quantities.at(-1)?.end ?? -2;
    const followsPrefix = /[a-z][-/]$/i.test(masked.slice(Math.max(0, match.index - 2), match.index));
    const isId = followsPrefix && lastEnd !== match.index - 1;
    const quantity = isId || match.index < lastEnd ? undefined : quantityAt(masked, match);
    if (quantity) {
      quantities.push(quantity);
    }
  }
  return quantities;
}
