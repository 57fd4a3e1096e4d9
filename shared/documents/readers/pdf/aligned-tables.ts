import { idShape } from '../../passages/ids.ts';
import { isCaption } from '../layout/wording.ts';
import { type Box, boxAround, quantile, widthOf } from './geometry.ts';
import { type Line, linesOf, WIDE_GAP } from './lines.ts';
import { listMarker } from './markers.ts';
import type { Cell, Item, Table } from './page.ts';
import type { Span } from './page-text.ts';

/** A strip of white that runs down between two columns. */
interface Gutter {
  left: number;
  right: number;
}

// In font sizes.
const MIN_GUTTER = 0.45;
const MAX_ROW_GAP = 2.6;

/** Turns runs of lines whose gaps line up into tables: those with no borders, or with level ones only. */
export function withAlignedTables(items: Item[], rules: Box[]): Item[] {
  const result: Item[] = [];
  let next = 0;
  for (const [index, item] of items.entries()) {
    if (index < next) continue;
    const { lines, gutters } = runFrom(items, index);
    const table = lines.length > 1 ? tableOf(lines, gutters, rules) : undefined;
    result.push(table ?? item);
    next = index + (table ? lines.length : 1);
  }
  return result;
}

function gapsIn({ spans, size }: Line, least: number): Gutter[] {
  const gaps = spans.slice(1).map((span, index) => ({ left: spans[index]?.right ?? 0, right: span.left }));
  return gaps.filter(({ left, right }) => right - left > least * size);
}

function runFrom(items: Item[], start: number): { lines: Line[]; gutters: Gutter[] } {
  const first = items[start];
  if (first?.kind !== 'line' || !first.text.includes('\t') || isCaption(first.text))
    return { lines: [], gutters: [] };
  const lines = [first];
  let gutters = gapsIn(first, WIDE_GAP);
  for (let line = items[start + 1]; line?.kind === 'line'; line = items[start + lines.length]) {
    const gap = line.top - (lines.at(-1)?.bottom ?? 0);
    const narrower = narrowed(gutters, line);
    if (!narrower || gap > MAX_ROW_GAP * line.size || line.size > 1.1 * first.size) break;
    const isAlone = line.right < (narrower[0]?.right ?? 0);
    // Alone in the first column and set apart, it is the next heading or paragraph.
    if (isAlone && gap > 0.6 * line.size && !hasCells(items[start + lines.length + 1], narrower, line)) break;
    gutters = narrower;
    lines.push(line);
  }
  return { lines, gutters };
}

/** Whether `item` fills other columns of the row that `above` begins. */
function hasCells(item: Item | undefined, gutters: Gutter[], above: Line): boolean {
  return item?.kind === 'line' && item.top < above.bottom && narrowed(gutters, item) !== undefined;
}

/** What the line leaves of each gutter. Undefined if it closes one. */
function narrowed(gutters: Gutter[], line: Line): Gutter[] | undefined {
  const white = [
    { left: -Infinity, right: line.left },
    ...gapsIn(line, MIN_GUTTER),
    { left: line.right, right: Infinity },
  ];
  const left = gutters.flatMap((gutter) => {
    const parts = white.map((gap) => ({
      left: Math.max(gap.left, gutter.left),
      right: Math.min(gap.right, gutter.right),
    }));
    const open = parts.filter((part) => part.right - part.left > MIN_GUTTER * line.size);
    return open.sort((a, b) => b.right - b.left - (a.right - a.left)).slice(0, 1);
  });
  return left.length === gutters.length ? left : undefined;
}

function tableOf(lines: Line[], gutters: Gutter[], rules: Box[]): Table | undefined {
  const box = boxAround(lines);
  const columns = [box.left, ...gutters.map(({ right }) => right)];
  const margins = [...gutters.map(({ left }) => left), box.right];
  const columnOf = (span: Span): number => gutters.filter(({ left }) => left < span.left).length;
  const cellsOf = (row: Line[]): Cell[] =>
    margins.map((margin, column) => ({
      lines: linesOf(row.flatMap(({ spans }) => spans).filter((span) => columnOf(span) === column)),
      margin,
    }));
  const whole = cellsOf(lines);
  const split = lines.filter(({ spans }) => new Set(spans.map(columnOf)).size > 1);
  if (split.length < (columns.length > 2 ? 2 : 3) || isList(whole)) return undefined;

  const borders = rules.filter((rule) => widthOf(rule) > 0.8 * widthOf(box));
  const rows = rowsOf(lines, whole, borders).map(cellsOf);
  return rows.length > 1 ? { kind: 'table', ...box, columns, rows } : undefined;
}

/** Bullets, numbers or ids that hang beside their text. */
function isList([first, ...others]: Cell[]): boolean {
  const texts = (first?.lines ?? []).map(({ text }) => text);
  const markers = texts.filter((text) => listMarker(`${text}\t.`)?.rest === '.').length;
  const ids = texts.filter((text) => idShape(text)).length;
  return markers > texts.length / 2 || (others.length === 1 && markers + ids === texts.length);
}

/** Rows part at borders if most have one, or else at extra space, or else where the first column starts anew. */
function rowsOf(lines: Line[], columns: Cell[], borders: Box[]): Line[][] {
  const steps = columns.flatMap((column) =>
    column.lines.slice(1).map((line, at) => stepTo(line, column.lines[at])),
  );
  const leading = quantile(steps, 0) ?? 0;
  const opening = new Set(columns[0]?.lines.flatMap(({ spans }) => spans));
  const isRuled = (line: Line, above: Line): boolean =>
    borders.some(({ top }) => above.baseline < top && top < line.baseline - line.size / 2);
  const isSpaced = (line: Line, above: Line): boolean => stepTo(line, above) > leading + 0.12 * line.size;
  const startsAnew = ({ spans, text }: Line): boolean =>
    spans.some((span) => opening.has(span)) &&
    spans.some((span) => !opening.has(span)) &&
    !/^\p{Ll}.*\t\p{Ll}\S* /u.test(text);

  const startsBy = (test: (line: Line, above: Line) => boolean): Line[] =>
    lines.filter((line, index) => index > 0 && test(line, lines[index - 1] ?? line));
  const anew = startsBy(startsAnew);
  const marked = [startsBy(isRuled), startsBy(isSpaced)].find(
    (starts) => starts.length > Math.max(1, anew.length / 2),
  );
  const starts = new Set(marked ?? anew);
  const rows: Line[][] = [[]];
  for (const line of lines) {
    if (starts.has(line)) rows.push([]);
    rows.at(-1)?.push(line);
  }
  return rows;
}

function stepTo(line: Line, above: Line | undefined): number {
  return line.baseline - (above?.baseline ?? 0);
}
