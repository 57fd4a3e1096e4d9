import { escapeLaterLines, unescapeLine } from './line-escape.ts';

/** "1. ", "1、", "1)", "(1)", "[1]", "Step 1:" and "步骤1：", but not "1.5 seconds" or "10:30". */
const NUMBER =
  /^\s*(?:(?:step ?|步骤)\d{1,4}[:：.、]|[(（[【]\d{1,4}[)）\]】]|\d{1,4}(?:[.．](?!\d)|[、)）])) ?/i;

export interface NumberedItem {
  /** 0 for text that stands above the first number. */
  number: number;
  text: string;
}

export function writeNumbered(items: string[]): string {
  return items.map((item, index) => `${index + 1}. ${escapeLaterLines(item, NUMBER)}`).join('\n');
}

function markerOf(line: string): { number: number; form: string; rest: string } | undefined {
  const marker = NUMBER.exec(line)?.[0];
  if (marker === undefined) {
    return undefined;
  }
  const number = Number(/\d+/.exec(marker)?.[0]);
  return { number, form: marker.replace(/\d+/, '#'), rest: line.slice(marker.length) };
}

/** A list that starts again at 1 with another kind of marker belongs to the item above it. */
export function readNumbered(text: string): NumberedItem[] {
  const items = [{ number: 0, lines: [] as string[] }];
  let outerForm: string | undefined;
  let innerForm: string | undefined;
  for (const line of text.split('\n')) {
    const marker = markerOf(line);
    outerForm ??= marker?.form;
    if (marker?.number === 1 && marker.form !== outerForm) {
      innerForm = marker.form;
    }
    if (marker && marker.form !== innerForm) {
      items.push({ number: marker.number, lines: [marker.rest] });
      innerForm = undefined;
    } else {
      items.at(-1)?.lines.push(unescapeLine(line, NUMBER));
    }
  }
  return items
    .map(({ number, lines }) => ({ number, text: lines.join('\n').trimEnd() }))
    .filter((item) => item.number > 0 || item.text !== '');
}
