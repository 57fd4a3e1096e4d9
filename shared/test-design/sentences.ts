import { oneOf } from './patterns.ts';

const ABBREVIATION = oneOf`e\.g, i\.e, eg, etc, vs, cf, approx, min, max, incl, no, fig, sec, ref, u\.s, dr, mr, ms`;
const SENTENCE_END = new RegExp(
  String.raw`\n|(?<=[。！？])|(?<=[.!?]["”')]?)(?<!\b${ABBREVIATION}\.)(?<!(?:^|\n)[\d.]{1,8})\s(?=\S)`,
  'i',
);
/** "200 ms. The next" ends a sentence, though "Ms." and "max." alone do not. */
const UNIT_THEN_SENTENCE = /(?<=\d ?(?:ms|min|sec)\.) (?=[A-Z])/;
const TYPOGRAPHIC = /[０-９Ａ-Ｚａ-ｚ％＜＝＞＋－．～￥\ufb00-\ufb06\u2f00-\u2fd5]/g;

/** Each sentence or line is a verbatim part of the text. */
export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.split(UNIT_THEN_SENTENCE))
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** Text without emphasis marks, ligatures, full-width digits or runs of spaces. Chinese punctuation stays. */
export function plain(text: string): string {
  return text
    .replace(TYPOGRAPHIC, (character) => character.normalize('NFKC'))
    .replaceAll('**', '')
    .replaceAll('’', "'")
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}

export function shortened(text: string, length: number): string {
  if (text.length <= length) {
    return text;
  }
  const cut = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  const lastSpace = cut.lastIndexOf(' ');
  return `${lastSpace > length / 2 ? cut.slice(0, lastSpace) : cut}…`;
}
