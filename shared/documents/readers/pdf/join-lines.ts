import { tidy } from '../layout/characters.ts';
import { type Line, UNSPACED } from './lines.ts';

/** Gives the text of lines that wrapped at `margin`. */
export type JoinLines = (lines: Line[], margin?: number) => string;

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
const BROKEN_WORD = /(\p{L}+)[-\u2010]$/u;

/** The document's own words tell a hyphen that belongs ("signed-in") from one that only ends a line. */
export function lineJoiner(texts: string[]): JoinLines {
  let words: Set<string> | undefined;
  const has = (word: string): boolean => {
    words ??= wholeWords(texts);
    return words.has(word.toLowerCase());
  };
  const keepsHyphen = (head: string, tail: string): boolean =>
    !has(head + tail) && (has(`${head}-${tail}`) || has(head) || !/^\p{Ll}/u.test(tail));

  function glued({ text, right, size }: Line, next: string, margin: number): string {
    const head = BROKEN_WORD.exec(text.slice(-40))?.[1];
    const tail = /^\p{L}+/u.exec(next)?.[0];
    if (head && tail) return keepsHyphen(head, tail) ? text : text.slice(0, -1);
    const isUnspaced = UNSPACED.test(text.slice(-1)) || UNSPACED.test(next.charAt(0));
    // A cell that is narrower than a word or an id breaks it anywhere.
    const fillsCell = !/\s/.test(text) && right + 0.7 * size > margin;
    const isCut = fillsCell && (/\w[._/-]\w/.test(text) || (tail !== undefined && has(text + tail)));
    return isUnspaced || isCut || /\S[-_/\u00ad\u2010]$/.test(text) ? text : `${text} `;
  }

  return (lines, margin = Infinity) => {
    const parts = lines.map((line, index) => {
      const next = lines[index + 1];
      return next ? glued(line, next.text, margin) : line.text;
    });
    return tidy(parts.join(''));
  };
}

function wholeWords(texts: string[]): Set<string> {
  const unbroken = texts.join('\n').replace(/(?<!\p{L})\p{L}+[-\u2010]\n\p{L}*/gu, ' ');
  return new Set(unbroken.toLowerCase().match(WORD));
}
