import { isChinese } from '../patterns.ts';

export type Family = 'time' | 'size' | 'text' | 'money' | 'share' | 'rate' | 'length' | 'mass' | 'other';

interface Measure {
  family: Family;
  /** In the family's smallest unit. */
  size: number;
  spellings: string;
  /** The next smaller unit, in English and in Chinese. */
  finer?: [string, string];
}

const SECOND = 1000;
const HOUR = 3600 * SECOND;
const DAY = 24 * HOUR;

const MEASURES: Measure[] = [
  { family: 'time', size: 1, spellings: 'milliseconds?|msecs?|ms|毫秒' },
  { family: 'time', size: SECOND, spellings: 'seconds?|secs?|s|秒钟?', finer: ['ms', '毫秒'] },
  { family: 'time', size: 60 * SECOND, spellings: 'minutes?|mins?|分钟', finer: ['seconds', '秒'] },
  { family: 'time', size: HOUR, spellings: 'hours?|hrs?|h|个?小时', finer: ['minutes', '分钟'] },
  { family: 'time', size: DAY, spellings: '(?:business|working|person)[ -]days?|个?工作日' },
  { family: 'time', size: DAY, spellings: '(?:calendar )?days?|天|个?自然日|日', finer: ['hours', '小时'] },
  {
    family: 'time',
    size: 7 * DAY,
    spellings: '(?:person[ -])?weeks?|周(?!岁)|个?星期',
    finer: ['days', '天'],
  },
  { family: 'time', size: 30 * DAY, spellings: 'months?|个月', finer: ['days', '天'] },
  { family: 'time', size: 365 * DAY, spellings: 'years?|年|周?岁', finer: ['days', '天'] },
  { family: 'size', size: 1, spellings: 'bytes?|个?字节' },
  { family: 'size', size: 2 ** 10, spellings: 'ki?b|kilobytes?', finer: ['bytes', '字节'] },
  { family: 'size', size: 2 ** 20, spellings: 'mi?b|megabytes?|兆', finer: ['KB', 'KB'] },
  { family: 'size', size: 2 ** 30, spellings: 'gi?b|gigabytes?', finer: ['MB', 'MB'] },
  { family: 'size', size: 2 ** 40, spellings: 'ti?b|terabytes?', finer: ['GB', 'GB'] },
  { family: 'text', size: 1, spellings: 'characters?|chars?|[个位]?字符|个?汉字|个?字(?![段母])' },
  { family: 'money', size: 1, spellings: '[$€£¥]|usd|eur|gbp|cny|rmb|chf|dollars?|euros?|yuan|[美欧]?元' },
  { family: 'share', size: 1, spellings: '%|per ?cent' },
  { family: 'rate', size: 1, spellings: '[kmg]?hz|[kmg]bps|fps|[qtr]ps' },
  { family: 'length', size: 1, spellings: 'mm|毫米' },
  { family: 'length', size: 10, spellings: 'cm|厘米', finer: ['mm', '毫米'] },
  { family: 'length', size: 1e3, spellings: 'met(?:er|re)s?|m(?!/)|米', finer: ['cm', '厘米'] },
  { family: 'length', size: 1e6, spellings: 'kilomet(?:er|re)s?|km(?!/)|公里|千米', finer: ['m', '米'] },
  { family: 'mass', size: 1, spellings: 'grams?|g|克' },
  { family: 'mass', size: 1e3, spellings: 'kilograms?|kg|公斤|千克', finer: ['g', '克'] },
  {
    family: 'other',
    size: 1,
    spellings: '°[cf]?|℃|摄氏度|度|km/h|m/s|mph|px|像素|dpi|dbm?|bits?|v|kw|mah|ml|lbs?|ft|feet',
  },
];

/** One group for each measure, so that a single match tells which it is. */
const ANY_SPELLING = new RegExp(`^(?:${MEASURES.map(({ spellings }) => `(${spellings})`).join('|')})$`, 'i');

/** Any unit of measure, as a part of a regular expression. */
export const MEASURE = `(?:${MEASURES.map(({ spellings }) => spellings).join('|')})(?:(?![a-z])|(?<![a-z]))`;

function measureOf(unit: string): Measure | undefined {
  const groups = ANY_SPELLING.exec(unit.trim())?.slice(1) ?? [];
  return MEASURES[groups.findIndex((group) => group !== undefined)];
}

/** Undefined for things that are counted, such as files. */
export function familyOf(unit: string): Family | undefined {
  return measureOf(unit)?.family;
}

/** Undefined when the two units do not measure the same thing. */
export function convert(value: number, from: string, to: string): number | undefined {
  const source = measureOf(from);
  const target = measureOf(to);
  if (!source || source.family !== target?.family) {
    return undefined;
  }
  return (value * source.size) / target.size;
}

export function finerUnit(unit: string): string | undefined {
  return measureOf(unit)?.finer?.[isChinese(unit) ? 1 : 0];
}

/** Takes off the noise of binary fractions, so that 0.1 + 0.2 is 0.3. */
export function rounded(value: number): number {
  return Number(value.toPrecision(15));
}

function agreeing(unit: string, value: number): string {
  const [, noun = unit, rate = ''] = /^(.+?)( per .+|\/.+)$/.exec(unit) ?? [];
  const isSymbol =
    !/[a-z]{3}$/.test(noun) || (/^(?:other|rate)$/.test(familyOf(noun) ?? '') && noun !== 'bits');
  if (isSymbol || /(?:cent|people|children|yuan|min|sec)$/.test(noun)) {
    return unit;
  }
  if (value === 1) {
    return noun.replace(/ies$/, 'y').replace(/(?<=ss|ch|sh|x)es$|(?<!s)s$/, '') + rate;
  }
  return noun.endsWith('s')
    ? unit
    : `${noun.replace(/(?<![aeiou])y$/, 'ie').replace(/(?<=ch|sh|x)$/, 'e')}s${rate}`;
}

/** A value as a tester would type it, with its unit: "$49.99", "1 file", "30分钟". */
export function withUnit(value: number, unit: string): string {
  const isCents =
    familyOf(unit) === 'money' && !Number.isInteger(value) && Number.isInteger(rounded(value * 100));
  const digits = isCents ? Math.abs(value).toFixed(2) : String(Math.abs(value));
  const sign = value < 0 ? '-' : '';
  if (/^[$€£¥]$/.test(unit)) {
    return sign + unit + digits;
  }
  const gap = unit === '' || unit === '%' || isChinese(unit) ? '' : ' ';
  return sign + digits + gap + agreeing(unit, value);
}
