import type { Cell, Content, Paragraph, Table } from '../content.ts';
import { isOn, PROPERTY, type Properties } from './properties.ts';

/** A paragraph, with what tells its place in a table. */
export interface Placed {
  paragraph: Paragraph;
  properties: Properties;
  endsCell: boolean;
}

interface Row {
  contents: Content[][];
  /** The cells' edges, and how each is merged. */
  layout: Buffer | undefined;
}

const CELL_BYTES = 20;
const MERGED_WITH_ABOVE = 1;

/** Gathers the paragraphs that lie in tables. A table inside a cell is read as that cell's paragraphs. */
export function withTables(paragraphs: Placed[]): Content[] {
  const parts: (Paragraph | Row[])[] = [];
  let contents: Content[][] = [[]];
  for (const { paragraph, properties, endsCell } of paragraphs) {
    if (isOn(properties, 'endsRow')) {
      const row = { contents: contents.slice(0, -1), layout: properties.get(PROPERTY.cells) };
      const last = parts.at(-1);
      if (Array.isArray(last)) last.push(row);
      else parts.push([row]);
      contents = [[]];
    } else if (endsCell || isOn(properties, 'inTable')) {
      contents.at(-1)?.push(paragraph);
      if (endsCell) contents.push([]);
    } else {
      parts.push(paragraph);
    }
  }
  return [...parts.map((part) => (Array.isArray(part) ? tableOf(part) : part)), ...contents.flat()];
}

function edgesOf({ layout }: Row): number[] {
  return layout
    ? Array.from({ length: layout.readUInt8() + 1 }, (_, index) => layout.readInt16LE(1 + 2 * index))
    : [];
}

function isMergedWithAbove({ layout }: Row, index: number): boolean {
  const flags = layout?.[3 + 2 * layout.readUInt8() + index * CELL_BYTES] ?? 0;
  return ((flags >> 5) & 3) === MERGED_WITH_ABOVE;
}

function tableOf(rows: Row[]): Table {
  // Rows of one width are taken column for column, since their edges often miss each other by a hair.
  const widest = rows.map(edgesOf).reduce((a, b) => (b.length > a.length ? b : a));
  const columnAt = (edge = 0): number => {
    const distances = widest.map((other) => Math.abs(other - edge));
    return distances.indexOf(Math.min(...distances));
  };
  const above = new Map<number, Cell>();
  const cellsOf = (row: Row): Cell[] => {
    const edges = edgesOf(row);
    return row.contents.flatMap((content, index) => {
      const column = columnAt(edges[index]);
      const upper = isMergedWithAbove(row, index) ? above.get(column) : undefined;
      if (upper) {
        upper.rows++;
        return [];
      }
      const columns = edges.length === widest.length ? 1 : columnAt(edges[index + 1]) - column;
      const cell = { content, columns, rows: 1 };
      above.set(column, cell);
      return [cell];
    });
  };
  return { kind: 'table', rows: rows.map(cellsOf) };
}
