import type { Block, TableBlock } from '../../../domain/document.ts';
import { attachCaptions } from '../layout/captions.ts';
import { tidy } from '../layout/characters.ts';
import { findContents, isContentsTitle } from '../layout/contents.ts';
import { bodyStyle, headingLevels, looksLikeHeading } from '../layout/headings.ts';
import { obliges } from '../layout/wording.ts';
import { type Cell, type Content, type Paragraph, paragraphsIn, type Table } from './content.ts';

const CONTENTS_STYLE = /^(toc ?\d|toc heading|table of figures|contents (\d|heading)|目录 ?\d)/;
const CODE_STYLE = /\b(code|preformatted|listing)\b/;
/** A document made from plain text has all its prose in a code style. */
const SENTENCE = /\w \S+[.!?]$|[。！？]$/;
const MAX_HEADING_LENGTH = 200;
// Word's own limit.
const MAX_COLUMNS = 63;

export function toBlocks(content: Content[]): Block[] {
  const body = withoutContents(content.flatMap(unwrap));
  const levels = findHeadings(body.filter((item) => item.kind === 'paragraph'));
  const blocks = body.flatMap((item) => [
    ...(item.kind === 'table' ? tableBlocks(item) : paragraphBlocks(item, levels.get(item))),
    ...paragraphsIn([item]).flatMap(attachments),
  ]);
  return attachCaptions(blocks);
}

/** A table of one cell is a frame, and so is a single column that holds other tables. */
function unwrap(item: Content): Content[] {
  if (item.kind === 'paragraph' || item.rows.some((row) => row.length > 1)) return [item];
  const inner = item.rows.flat().flatMap((cell) => cell.content);
  return item.rows.length === 1 || inner.some(({ kind }) => kind === 'table')
    ? inner.flatMap(unwrap)
    : [item];
}

function withoutContents(content: Content[]): Content[] {
  const filled = content.filter(
    (item) => item.kind === 'table' || item.text.trim() || item.pictures.length > 0,
  );
  const typed = findContents(filled.map((item) => (item.kind === 'table' ? '' : item.text)));
  const isEntry = (item: Content | undefined): boolean =>
    item?.kind === 'paragraph' &&
    CONTENTS_STYLE.test(item.styleName) &&
    (/\S\t+\S*\s*$/.test(item.text) || !obliges(item.text));
  return filled.filter((item, index) => {
    if (item.kind === 'table' || item.pictures.length > 0) return true;
    const isTitle = isContentsTitle(item.text) && isEntry(filled[index + 1]);
    return !typed.has(index) && !isEntry(item) && !isTitle;
  });
}

/** By style. In a document whose author used no heading styles, by how the paragraphs look. */
function findHeadings(paragraphs: Paragraph[]): Map<Paragraph, number | undefined> {
  const isStyled = ({ headingLevel, text }: Paragraph): boolean =>
    headingLevel !== undefined &&
    text.length <= MAX_HEADING_LENGTH &&
    !(obliges(text) && /[.。]\s*$/.test(text));
  const usesStyles = paragraphs.filter((item) => isStyled(item) && item.styleName !== 'title').length > 0;
  const body = bodyStyle(paragraphs);
  const headings = paragraphs.flatMap((paragraph) => {
    const { size, bold, list, headingLevel } = paragraph;
    const look = { text: tidy(`${list?.marker ?? ''} ${paragraph.text}`), size, bold };
    const isBullet = list !== undefined && list.marker === undefined;
    const isHeading = isStyled(paragraph) || (!usesStyles && !isBullet && looksLikeHeading(look, body));
    return isHeading ? [{ ...look, paragraph, level: headingLevel }] : [];
  });
  const levels = headingLevels(headings);
  return new Map(headings.map(({ paragraph }, index) => [paragraph, levels[index]]));
}

function paragraphBlocks(paragraph: Paragraph, level: number | undefined): Block[] {
  const { list, styleName } = paragraph;
  const text = tidy(paragraph.text);
  const place = placeOf(paragraph);
  if (!text) return [];
  if (level)
    return [
      { kind: 'heading', level, text: tidy(`${list?.marker ?? ''} ${text.replaceAll('\n', ' ')}`), ...place },
    ];
  if (CODE_STYLE.test(styleName) && !obliges(text) && !SENTENCE.test(text))
    return [{ kind: 'code', text: paragraph.text.trimEnd(), ...place }];
  return [{ kind: 'paragraph', text, ...(list && { list }), ...place }];
}

function attachments(paragraph: Paragraph): Block[] {
  const notes = paragraph.notes.map((note): Block => ({ kind: 'paragraph', text: tidy(note) }));
  return [...paragraph.pictures, ...notes].map((block) => ({ ...block, ...placeOf(paragraph) }));
}

function placeOf({ page }: { page?: number | undefined }): { page?: number } {
  return page === undefined ? {} : { page };
}

function tableBlocks(table: Table): TableBlock[] {
  const rows = gridOf(table)
    .map((cells, index) => ({ cells, page: paragraphsIn(table.rows[index]?.[0]?.content ?? [])[0]?.page }))
    .filter(({ cells }) => cells.some(Boolean));
  const [first] = rows;
  if (!first) return [];
  let page = first.page ?? 0;
  const rowPages = rows.map((row) => {
    page = row.page ?? page;
    return page;
  });
  const runsOn = first.page !== undefined && page !== first.page;
  return [
    { kind: 'table', rows: rows.map(({ cells }) => cells), ...placeOf(first), ...(runsOn && { rowPages }) },
  ];
}

/** A cell merged downwards repeats in each of its rows. One merged sideways leaves its other columns empty. */
function gridOf({ rows }: Table): string[][] {
  const grid: string[][] = rows.map(() => []);
  for (const [top, cells] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      const texts = [
        cellText(cell),
        ...Array<string>(Math.min(MAX_COLUMNS, Math.max(1, cell.columns || 1)) - 1).fill(''),
      ];
      for (const row of grid.slice(top, top + cell.rows)) {
        for (const [offset, text] of texts.entries()) row[left + offset] = text;
      }
    }
  }
  return withoutEmptyColumns(grid);
}

/** Rows whose borders miss each other by a hair make Word add columns that hold nothing. */
function withoutEmptyColumns(grid: string[][]): string[][] {
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  const used = [...Array(width).keys()].filter((column) => grid.some((row) => row[column]));
  return grid.map((row) => used.map((column) => row[column] ?? ''));
}

function cellText({ content }: Cell): string {
  const lines = content.map((item) => {
    if (item.kind === 'table')
      return gridOf(item)
        .map((row) => row.join(' | ').replaceAll('\n', ' '))
        .join('\n');
    // An id cell often holds an automatic number and nothing else.
    const bullet = item.list && item.text.trim() ? '-' : '';
    return `${item.list?.marker ?? bullet} ${item.text}`;
  });
  return tidy(lines.join('\n'));
}
