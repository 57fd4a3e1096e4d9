import { type Table, toneOf, valueIn } from '../tables/table.ts';
import { printable } from '../text/plain.ts';

// An underscore inside a word, as in user_name, means nothing to Markdown.
const MARKUP = /[\\`*[\]|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#(?=#*$)/gu;

/** Text that shows as it was written wherever it is put: in a paragraph, a heading, a list or a table. */
export function inline(text: string): string {
  return printable(text)
    .trim()
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(MARKUP, '\\$&')
    .replace(/^[#+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replaceAll('\n', '<br>');
}

const WRITTEN: Record<string, string> = {
  '<br>': '\n',
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
  '&nbsp;': ' ',
};

/** The inverse of `inline`. */
export function readInline(markdown: string): string {
  return markdown.replace(/\\(.)|<br>|&(?:lt|gt|amp|nbsp);/g, (found, escaped) => escaped ?? WRITTEN[found]);
}

export function heading(level: number, text: string): string {
  return `${'#'.repeat(level)} ${inline(text)}`;
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${inline(item)}`).join('\n');
}

/** Cells must already be Markdown. */
export function grid([header = [], ...rows]: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The text of each cell of a `grid`. */
export function readGrid(markdown: string): string[][] {
  const lines = markdown.split('\n').toSpliced(1, 1);
  return lines.map((line) => (line.match(/(?:\\.|[^|])+/gs) ?? []).map((cell) => readInline(cell.trim())));
}

export function table({ columns, rows, whenEmpty = '' }: Table): string {
  if (rows.length === 0) {
    return inline(whenEmpty);
  }
  const body = rows.map((row) =>
    row.map((cell) => {
      const text = inline(String(valueIn(cell)));
      return text !== '' && toneOf(cell) === 'bad' ? `**${text}**` : text;
    }),
  );
  return grid([columns.map(({ header }) => inline(header)), ...body]);
}

/** Empty blocks are left out. */
export function page(blocks: string[]): string {
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}
