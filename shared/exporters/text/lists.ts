import { quotingWhen, shownData } from '../../domain/shown-data.ts';
import { escapeLaterLines, unescapeLine } from './line-escape.ts';

const BULLET = /^\s*[•*-] /;
const SEPARATOR = /[,;，；、\n]/;
const ID = /\s*("(?:[^"\\]|\\.)*"(?=\s*(?:[,;，；、\n]|$))|[^,;，；、\n]+)/g;

/** Readers trim what people type, so wording that really has spaces at its ends is quoted. */
export const shownProse = quotingWhen((text) => text === '' || text !== text.trim());

const shownId = quotingWhen((id) => id === '' || id !== id.trim() || id.includes('"') || SEPARATOR.test(id));

export function writeIds(ids: string[]): string {
  return ids.map(shownId.show).join(', ');
}

export function readIds(text: string): string[] {
  const ids = Array.from(text.matchAll(ID), ([, id = '']) => id.trim());
  return ids.filter((id) => id !== '').map(shownId.read);
}

export function writeBullets(items: string[]): string {
  return items.map((item) => `• ${escapeLaterLines(shownProse.show(item), BULLET)}`).join('\n');
}

export function readBullets(text: string): string[] {
  const items: string[][] = [[]];
  for (const line of text.split('\n')) {
    if (BULLET.test(line)) {
      items.push([line.replace(BULLET, '')]);
    } else {
      items.at(-1)?.push(unescapeLine(line, BULLET));
    }
  }
  return items
    .map((lines) => lines.join('\n').trim())
    .filter((item) => item !== '')
    .map(shownProse.read);
}

/** As Gherkin writes a table's cell. */
export function exampleCell(value: string): string {
  return value === '' ? '' : shownData.show(value).replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n');
}

/** A Gherkin table that starts on the line below its label. Undefined when there are no examples. */
export function writeExamples(examples: string[][] = []): string | undefined {
  const lines = examples.map((row) => `\n|${row.map((value) => ` ${exampleCell(value)} |`).join('')}`);
  return lines.length > 0 ? lines.join('') : undefined;
}

export function readExamples(text: string | undefined): string[][] | undefined {
  const unescapeCell = (cell: string): string =>
    cell.trim().replace(/\\([\\|n])/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped));
  return text
    ?.split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => line.trim().match(/(?:\\.|[^|])+/gs) ?? [])
    .map((cells) => cells.map((cell) => shownData.read(unescapeCell(cell))));
}
