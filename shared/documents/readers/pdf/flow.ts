import { groupBy } from '../../../domain/group-by.ts';
import { findContents } from '../layout/contents.ts';
import { endsSentence } from '../layout/wording.ts';
import { withAlignedTables } from './aligned-tables.ts';
import { columnsOf } from './columns.ts';
import { quantile, widthOf } from './geometry.ts';
import type { Line } from './lines.ts';
import { continuesTable, type TablePart } from './long-tables.ts';
import { type Figure, type Item, isLine, type Page } from './page.ts';
import { isFull, wraps } from './wrapping.ts';

export interface Paragraph {
  kind: 'paragraph';
  lines: Line[];
  page: number;
}

/** A part of the document, whole again where a line, a column or a page had ended inside it. */
export type Part =
  Paragraph | { kind: 'table'; parts: TablePart[] } | { kind: 'figure'; figure: Figure; page: Page };

interface Column {
  page: Page;
  items: Item[];
  /** Where its lines had to wrap. */
  margin: number;
}

const SINGLE_SPACING = 1.25;

/** The document's parts in reading order, without its table of contents. */
export function flowOf(pages: Page[], bodySize: number): Part[] {
  const columns = withoutContents(allColumns(pages)).map((column) => ({
    ...column,
    items: withAlignedTables(column.items, column.page.rules),
  }));
  const usualLeading = leadingIn(columns) ?? SINGLE_SPACING;
  const parts: Part[] = [];
  for (const [index, column] of columns.entries()) {
    const { page, items, margin } = column;
    const leading = leadingIn([column]) ?? usualLeading;
    let open = parts.findLast((part) => !isAside(part, bodySize));
    for (const [at, item] of items.entries()) {
      const place = at === 0 ? { margin: columns[index - 1]?.margin ?? margin } : { margin, leading };
      const last = open?.kind === 'paragraph' ? open.lines.at(-1) : undefined;
      if (item.kind === 'line' && open?.kind === 'paragraph' && last && wraps(last, item, place)) {
        open.lines.push(item);
      } else if (at === 0 && item.kind === 'table' && open?.kind === 'table' && goesOn(open.parts, item)) {
        open.parts.push({ table: item, page: page.number });
      } else {
        open = partOf(item, page);
        parts.push(open);
      }
    }
  }
  return parts;
}

function goesOn(parts: TablePart[], next: TablePart['table']): boolean {
  const last = parts.at(-1);
  return last !== undefined && continuesTable(last.table, next);
}

/** A footnote, which comes between the halves of a sentence that crosses a page. */
function isAside(part: Part, bodySize: number): boolean {
  const first = part.kind === 'paragraph' ? part.lines[0] : undefined;
  return first !== undefined && first.size < 0.93 * bodySize && /^([⁰¹²³⁴-⁹*†]|\d{1,3}\s)/.test(first.text);
}

function partOf(item: Item, page: Page): Part {
  if (item.kind === 'line') return { kind: 'paragraph', lines: [item], page: page.number };
  if (item.kind === 'table') return { kind: 'table', parts: [{ table: item, page: page.number }] };
  return { kind: 'figure', figure: item, page };
}

function allColumns(pages: Page[]): Column[] {
  const shapeOf = (page: Page): string => `${Math.round(widthOf(page))} ${page.number % 2}`;
  const margins = new Map([...groupBy(pages, shapeOf)].map(([shape, alike]) => [shape, marginOf(alike)]));
  return pages.flatMap((page) => {
    const columns = columnsOf(page);
    return columns.map((items) => {
      const own = quantile(
        items.filter(isLine).map(({ right }) => right),
        0.8,
      );
      return { page, items, margin: (columns.length > 1 ? own : margins.get(shapeOf(page))) ?? page.right };
    });
  });
}

/** Where the longest lines end. If none comes near the edge, none wrapped, and the margins are taken to be equal. */
function marginOf(pages: Page[]): number {
  const lines = pages.flatMap(({ items }) => items.filter(isLine));
  const width = pages[0]?.right ?? 0;
  const long = lines.map(({ right }) => right).filter((right) => right > 0.75 * width);
  return (
    quantile(long, 0.9) ??
    width -
      (quantile(
        lines.map(({ left }) => left),
        0,
      ) ?? 0)
  );
}

function withoutContents(columns: Column[]): Column[] {
  const items = columns.flatMap((column) => column.items);
  const entries = findContents(items.map((item) => (item.kind === 'line' ? item.text : '')));
  const contents = new Set(items.filter((item, index) => item.kind === 'line' && entries.has(index)));
  return columns.map((column) => ({ ...column, items: column.items.filter((item) => !contents.has(item)) }));
}

/** The usual step between lines that surely wrapped: full ones that end no sentence. */
function leadingIn(columns: Column[]): number | undefined {
  const steps = columns.flatMap(({ items, margin }) =>
    items.flatMap((line, index) => {
      const next = items[index + 1];
      if (line.kind !== 'line' || next?.kind !== 'line') return [];
      const wrapped = !endsSentence(line.text) && isFull(line, next, margin);
      return wrapped ? [(next.baseline - line.baseline) / line.size] : [];
    }),
  );
  return steps.length >= 2 ? quantile(steps, 0.45) : undefined;
}
