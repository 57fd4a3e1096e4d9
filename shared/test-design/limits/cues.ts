import type { Limit } from '../../domain/facts.ts';
import { oneOf, pattern } from '../patterns.ts';
import type { Quantity } from './quantities.ts';
import { familyOf } from './units.ts';

/**
 * How the words beside a number make it a limit.
 * - `named`: "a maximum of 5". It gives the allowed side whatever the sentence goes on to say.
 * - `bounded`: "at least 5", "5 or more". `compared`: "more than 5", which a negation turns round.
 * - `count`: "after 5 failures". `deadline`: "within 5 s". `duration`: "for 5 minutes". `level`: "uptime of 95%".
 * - `exact`: "exactly 6 digits", which is a minimum and a maximum at once.
 */
export type CueForm =
  'named' | 'bounded' | 'compared' | 'count' | 'deadline' | 'duration' | 'level' | 'exact';

export interface Cue extends Pick<Limit, 'bound' | 'inclusive'> {
  form: CueForm;
  /** Its words before the quantity. */
  words: string;
  /** How many characters it takes after the quantity. */
  trail: number;
  /** What it limits, where the cue itself says so: "file size" in "a maximum file size of". */
  subject?: string;
}

interface CueRule extends Pick<Cue, 'form' | 'bound' | 'inclusive'> {
  before?: RegExp;
  after?: RegExp;
  fits?: (quantity: Quantity) => boolean;
}

const MORE = oneOf`more, greater, longer, larger, bigger, higher, older, heavier, later`;
const LESS = oneOf`less, fewer, shorter, smaller, lower, younger, lighter, earlier`;
const LINK = '(?: (?:of|is|are|at|to|(?:shall|must|should|will) be(?: set to)?)| ?[:=])';
const NAME = String.raw`(?<subject>(?:[ _](?!(?:and|or|but|with|when|if)\b)[a-z()][\w()'-]{0,24}){1,6}?)`;
const FEW_HAN = String.raw`(?<subject>[^\d，,。；;、]{0,8}?)(?:为|是|[:：])? ?`;
const LEVEL = oneOf`uptime, availability, accuracy, throughput, success rate, coverage, 可用性, 可用率, 准确率, 成功率, 覆盖率`;
const LASTING = oneOf`有效期, 有效时间, 锁定, 冻结, 禁用, 封禁, 禁言, 保留, 保存, 缓存, 持续`;

const isTime = ({ unit }: Quantity): boolean => familyOf(unit) === 'time';
const hasUnit = ({ unit }: Quantity): boolean => unit !== '';
const isLength = ({ unit }: Quantity): boolean => familyOf(unit) === 'text' || /^(?:digits?|位)$/.test(unit);
const isRepeat = ({ unit }: Quantity): boolean => /\b(?:times|failures)$|^(?:consecutive|failed) /.test(unit);
const isLevel = ({ unit }: Quantity): boolean => /%|percent|ps$|per |\//i.test(unit);

function ending(list: TemplateStringsArray, ...parts: string[]): RegExp {
  return pattern`(?:(?<![a-z])|(?![a-z]))${oneOf(list, ...parts)} ?$`;
}

function opening(list: TemplateStringsArray, ...parts: string[]): RegExp {
  return pattern`^ ?${oneOf(list, ...parts)}(?![a-z])`;
}

const MIN = { bound: 'min', inclusive: true } as const;
const MAX = { bound: 'max', inclusive: true } as const;
const ABOVE = { bound: 'min', inclusive: false } as const;
const BELOW = { bound: 'max', inclusive: false } as const;

/** The first that fits wins, so longer wordings come before those that they contain. */
const RULES: CueRule[] = [
  { ...BELOW, form: 'deadline', fits: isTime, before: ending`(?:in|within) (?:under|less than)` },
  {
    ...MIN,
    form: 'bounded',
    before: ending`${MORE} than or equal to, equal to or ${MORE} than, at or above`,
  },
  {
    ...MAX,
    form: 'bounded',
    before: ending`${LESS} than or equal to, equal to or ${LESS} than, at or below`,
  },
  {
    ...MIN,
    form: 'bounded',
    before: ending`>=, ≥, ⩾, ≧, 大于或?等于, 达到或超过, (?:meets|reaches|equals) or exceeds`,
  },
  { ...MAX, form: 'bounded', before: ending`<=, ≤, ⩽, ≦, 小于或?等于` },
  {
    ...ABOVE,
    form: 'compared',
    before: ending`${MORE} than, exceed(?:s|ing)?, in excess of, (?<![-=])>, 超过, 超出, [大高多长晚]于`,
  },
  { ...BELOW, form: 'compared', before: ending`${LESS} than, <, [小低少短]于, 不足, 不满, 未满, 不到` },
  { ...ABOVE, form: 'compared', before: ending`(?:over|above|beyond)(?: the age of)?` },
  { ...BELOW, form: 'compared', before: ending`(?:under|below)(?: the age of)?` },
  { ...MIN, form: 'bounded', before: ending`at least` },
  { ...MAX, form: 'bounded', before: ending`at most, up to(?: and including)?` },
  { ...MIN, form: 'named', before: ending`(?:a |the )?min(?:imum|\.)?(?:${NAME}?${LINK}| length)?` },
  { ...MAX, form: 'named', before: ending`(?:a |the )?max(?:imum|\.)?(?:${NAME}?${LINK}| length)?` },
  {
    ...MAX,
    form: 'named',
    before: ending`(?:limited|restricted|truncated) to, capped at, (?:a |the )?(?:limit|cap|quota)${LINK}`,
  },
  { ...MAX, form: 'named', before: ending`(?<=(?:limits?|restricts?|caps?)${NAME} )(?:to|at)` },
  { ...MIN, form: 'named', before: ending`(?:至少|最少|最低|最小|最短|下限)${FEW_HAN}` },
  {
    ...MAX,
    form: 'named',
    before: ending`(?:至多|最多|最高|最大|最长|上限|满分|限额|限购|限制[为在]|仅限|限)${FEW_HAN}`,
  },
  {
    ...MIN,
    form: 'bounded',
    after: opening`(?:or|and) (?:${MORE}|above|over|up), (?<![ +])\+(?! ?\d), [及或]?以上`,
  },
  { ...MAX, form: 'bounded', after: opening`(?:or|and) (?:${LESS}|below|under), [及或]?以下` },
  { ...MIN, form: 'named', after: opening`minimum, at (?:least|minimum)(?! \w)` },
  { ...MAX, form: 'named', after: opening`max(?:imum)?, at most(?! \w)` },
  { ...MAX, form: 'deadline', fits: hasUnit, before: ending`within(?: the (?:last|past|first|next))?` },
  { ...MAX, form: 'deadline', fits: hasUnit, after: opening`[以之]?内(?![容存部])` },
  { ...MIN, form: 'count', before: ending`reach(?:es|ed)?, 达到?, 年?满` },
  { ...MIN, form: 'count', fits: hasUnit, before: ending`after, 连续[^\d，,。]{0,8}, 累计[^\d，,。]{0,6}` },
  {
    ...MIN,
    form: 'count',
    fits: hasUnit,
    after: opening`[之以]?后(?![台端续]), (?:未|无|没有)[^，,。]{1,8}[后时则]`,
  },
  {
    ...MIN,
    form: 'count',
    fits: isTime,
    before: ending`time-?out${LINK}, 超时(?:时间)?[为是:：]?, expires? in`,
  },
  { ...MIN, form: 'count', fits: isTime, before: pattern`(?<=expires? )$`, after: /^(?= after )/ },
  { ...MAX, form: 'level', fits: isTime, before: ending`every, 每隔?, (?:response time|latency)${LINK}` },
  {
    ...BELOW,
    form: 'duration',
    fits: isTime,
    before: ending`for, (?<!the )lasts?, ${LASTING}[^\d，,。]{0,6}`,
  },
  { ...MIN, form: 'level', fits: isLevel, before: ending`${LEVEL}(?:${LINK}|[为是:：])?` },
  { ...MIN, form: 'level', fits: isLevel, after: pattern`^ ?(?=${LEVEL})` },
  {
    ...MIN,
    form: 'level',
    fits: ({ unit }) => /concurrent|simultaneous|per second|ps$|并发/i.test(unit),
    before: ending`supports?, handles?, sustains?, process(?:es)?, serves?, 支持, 承受, 处理`,
  },
  { ...MIN, form: 'level', before: ending`支持`, after: pattern`^(?=[^，,。]{0,4}(?:并发|同时在线))` },
  { ...MIN, form: 'count', before: ending`after`, after: /^\.?$/ },
  { ...MIN, form: 'count', fits: isRepeat, before: pattern`(?<=\b(?:if|when|once) [^,;]{1,70})$` },
  { ...MIN, form: 'exact', fits: hasUnit, before: ending`exactly, 恰好, 正好, 固定为?` },
  {
    ...MIN,
    form: 'exact',
    fits: isLength,
    before: pattern`(?<=\b(?:be|is|are) |(?:必须|应|须|长度)[为是] ?)$`,
  },
];

/** The cue for a quantity, given the few words on each side of it. */
export function cueFor(quantity: Quantity, before: string, after: string): Cue | undefined {
  for (const { before: leading, after: trailing, fits, ...cue } of RULES) {
    const lead = leading?.exec(before);
    const trail = trailing?.exec(after);
    if (lead !== null && trail !== null && (fits?.(quantity) ?? true)) {
      const subject = lead?.groups?.subject?.replaceAll('_', ' ').trim();
      return { ...cue, words: lead?.[0] ?? '', trail: trail?.[0].length ?? 0, subject };
    }
  }
  return undefined;
}
