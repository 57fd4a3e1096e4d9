const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const HAN_DIGITS = '零一二三四五六七八九';

export const SCALES: Record<string, number> = {
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  billion: 1e9,
  十: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  亿: 1e8,
};

const BELOW_HUNDRED = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})`;
const SCALE = '(?:hundred|thousand|million)';
export const ENGLISH_NUMBER = String.raw`\b(?:${BELOW_HUNDRED}|a(?= ${SCALE}))(?: ${SCALE}(?:(?: and)? ${BELOW_HUNDRED})?){0,3}\b`;
export const CHINESE_NUMBER =
  '[零一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]{0,11}(?:点[零一二三四五六七八九]{1,3})?';

export function englishNumber(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[- ]/)) {
    const scale = SCALES[word];
    if (scale === 100) {
      group = (group || 1) * scale;
    } else if (scale) {
      total += (group || 1) * scale;
      group = 0;
    } else {
      group += TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(SMALL.indexOf(word), 0);
    }
  }
  return total + group;
}

export function chineseNumber(characters: string): number {
  const [whole = '', fraction = ''] = characters.replaceAll('两', '二').split('点');
  let total = 0;
  let group = 0;
  let digit = 0;
  for (const character of whole) {
    const scale = SCALES[character];
    if (!scale) {
      digit = HAN_DIGITS.indexOf(character);
      continue;
    }
    if (scale < 1e4) {
      group += (digit || 1) * scale;
    } else {
      total += (group + digit) * scale;
      group = 0;
    }
    digit = 0;
  }
  // Speech drops the last scale: 两千五 is 2500.
  const impliedScale = (SCALES[whole.at(-2) ?? ''] ?? 10) / 10;
  const decimals = [...fraction].map((character) => HAN_DIGITS.indexOf(character)).join('');
  return Number(`${total + group + digit * impliedScale}.${decimals}0`);
}
