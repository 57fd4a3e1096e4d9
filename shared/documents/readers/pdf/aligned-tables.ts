import { idShape } from '../../passages/ids.ts';
import { isCaption } from '../layout/wording.ts';
import { boxAround } from './geometry.ts';
import { cellOpenings, cellsOf, type Gutter, gapsIn, narrowed, rowsOf } from './gutters.ts';
import { type Line, WIDE_GAP } from './lines.ts';
import { listMarker } from './markers.ts';
import type { Cell, Item, Table } from './page.ts';

// In font sizes.
const MAX_ROW_GAP = 2.6;

/** Turns runs of lines whose gaps line up into tables: those with no borders at all. */
export function withAlignedTables(items: Item[]): Item[] {
  const result: Item[] = [];
  let next = 0;
  for (const [index, item] of items.entries()) {
    if (index < next) continue;
    const { lines, gutters } = runFrom(items, index);
    const table = lines.length > 1 ? tableOf(lines, gutters) : undefined;
    result.push(table ?? item);
    next = index + (table ? lines.length : 1);
  }
  return result;
}

function runFrom(items: Item[], start: number): { lines: Line[]; gutters: Gutter[] } {
  const first = items[start];
  let gutters = first?.kind === 'line' && !isCaption(first.text) ? gapsIn(first, WIDE_GAP) : [];
  if (first?.kind !== 'line' || gutters.length === 0) return { lines: [], gutters };
  const lines = [first];
  for (let line = items[start + 1]; line?.kind === 'line'; line = items[start + lines.length]) {
    const gap = line.top - (lines.at(-1)?.bottom ?? 0);
    const narrower = narrowed(gutters, line);
    if (narrower.length < gutters.length || gap > MAX_ROW_GAP * line.size || line.size > 1.1 * first.size)
      break;
    if (gap > 0.6 * line.size && standsAlone(line, items[start + lines.length + 1], gutters)) break;
    gutters = narrower;
    lines.push(line);
  }
  return { lines, gutters };
}

/** Alone in the first column with nothing beside it, a line is the next heading or paragraph. */
function standsAlone(line: Line, next: Item | undefined, gutters: Gutter[]): boolean {
  return line.right < (gutters[0]?.right ?? 0) && (next?.top ?? Infinity) >= line.bottom;
}

function tableOf(lines: Line[], gutters: Gutter[]): Table | undefined {
  const box = boxAround(lines);
  const split = lines.filter(({ spans }) => cellOpenings(spans, gutters).length > 1);
  if (split.length < (gutters.length > 1 ? 2 : 3) || isList(cellsOf(lines, gutters, box.right)))
    return undefined;
  const rows = rowsOf(lines, gutters).map((row) => cellsOf(row, gutters, box.right));
  const columns = [box.left, ...gutters.map(({ right }) => right)];
  return rows.length > 1 ? { kind: 'table', ...box, columns, rows } : undefined;
}

/** Bullets, numbers or ids that hang beside their text. */
function isList([first, ...others]: Cell[]): boolean {
  const texts = (first?.lines ?? []).map(({ text }) => text);
  const markers = texts.filter((text) => listMarker(`${text}\t.`)?.rest === '.').length;
  const ids = texts.filter((text) => idShape(text)).length;
  return markers > texts.length / 2 || (others.length === 1 && markers + ids > 0.8 * texts.length);
}
