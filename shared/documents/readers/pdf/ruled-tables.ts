import { groupBy } from '../../../domain/group-by.ts';
import { obliges } from '../layout/wording.ts';
import {
  areaOf,
  type Box,
  boxAround,
  type Cluster,
  distinctPositions,
  heightOf,
  holdsCentreOf,
  quantile,
  touches,
  widthOf,
} from './geometry.ts';
import { linesOf } from './lines.ts';
import { type Cell, cellText, type Table, textOf } from './page.ts';
import { type Span, wordsOf } from './page-text.ts';
import { isLevel, isLoneBox, SNAP } from './rules.ts';

/** A cell's box, and where it begins in the grid. */
interface Area extends Box {
  column: number;
}

interface Grid {
  xs: number[];
  ys: number[];
  /** By row and column. Merged positions share one area. */
  areas: Area[][];
}

// More than any page of a table holds: this is graph paper or a plan.
const MAX_POSITIONS = 6000;
// No letter fits between two lines this close, so they are one double border.
const MIN_CELL_SIDE = 5;
// Word's, which is more than most programs leave.
const MAX_PADDING = 5.4;
const MIN_BLOCKS = 3;
const MAX_LABEL_WIDTH = 200;

/** The tables whose cells have borders, and the text that lies outside them. */
export function findRuledTables(
  networks: Cluster<Box>[],
  shapes: Box[],
  spans: Span[],
): { tables: Table[]; rest: Span[] } {
  const tables: Table[] = [];
  let rest = spans;
  for (const network of networks.filter(({ members }) => members.length > 2)) {
    const grid = gridOf(network);
    const inside = rest.filter((span) => holdsCentreOf(network, span));
    if (!grid || inside.length === 0) continue;
    const table = fill(grid, inside);
    const boxes = networks.filter(
      (other) => isLoneBox(other) && holdsCentreOf(network, other) && areaOf(other) < areaOf(network),
    );
    const isBlockDiagram = boxes.length >= MIN_BLOCKS && !obliges(textOf(table));
    const isLabel =
      widthOf(network) < MAX_LABEL_WIDTH && new Set(table.rows.flat().map(cellText).filter(Boolean)).size < 2;
    if (isLabel || isBlockDiagram || isDrawing(table, network, shapes)) continue;
    tables.push(table);
    rest = rest.filter((span) => !holdsCentreOf(network, span));
  }
  return { tables, rest };
}

function gridOf(network: Cluster<Box>): Grid | undefined {
  const level = network.members.filter(isLevel);
  const upright = network.members.filter((rule) => !isLevel(rule));
  // An underline meets no border at its ends.
  const sides = [network.left, network.right, ...upright.map(({ left }) => left)];
  const meetsSide = (x: number): boolean => sides.some((side) => Math.abs(side - x) <= SNAP);
  const borders = level.filter(({ left, right }) => meetsSide(left) && meetsSide(right));
  const xs = distinctPositions(sides, MIN_CELL_SIDE);
  const ys = distinctPositions(
    [network.top, network.bottom, ...borders.map(({ top }) => top)],
    MIN_CELL_SIDE,
  );
  // One cell alone is a frame.
  const isColumn = widthOf(network) > MAX_LABEL_WIDTH && ys.length > 3;
  if (
    (xs.length < 3 && !isColumn) ||
    ys.length < 2 ||
    borders.length === 0 ||
    xs.length * ys.length > MAX_POSITIONS
  )
    return undefined;

  const areas: Area[][] = [];
  for (const [row, bottom] of ys.slice(1).entries()) {
    const top = ys[row] ?? 0;
    const walls = upright.filter((rule) => rule.top < (top + bottom) / 2 && rule.bottom > (top + bottom) / 2);
    const roofs = borders.filter((rule) => Math.abs(rule.top - top) <= MIN_CELL_SIDE);
    areas.push(mergedDown(rowAreas(xs, walls, top, bottom), areas[row - 1], roofs));
  }
  return { xs, ys, areas };
}

function rowAreas(xs: number[], walls: Box[], top: number, bottom: number): Area[] {
  const areas: Area[] = [];
  for (const [column, right] of xs.slice(1).entries()) {
    const left = xs[column] ?? 0;
    const isWalled = walls.some((wall) => Math.abs(wall.left - left) <= MIN_CELL_SIDE);
    const before = isWalled ? undefined : areas.at(-1);
    areas.push(before ? Object.assign(before, { right }) : { left, top, right, bottom, column });
  }
  return areas;
}

function mergedDown(areas: Area[], above: Area[] | undefined, roofs: Box[]): Area[] {
  return areas.map((area) => {
    const upper = above?.[area.column];
    const middle = (area.left + area.right) / 2;
    const hasRoof = roofs.some(({ left, right }) => left < middle && middle < right);
    const isMerged = !hasRoof && upper?.left === area.left && upper.right === area.right;
    return isMerged ? Object.assign(upper, { bottom: area.bottom }) : area;
  });
}

function fill({ xs, ys, areas }: Grid, spans: Span[]): Table {
  const indexIn = (edges: number[], at: number): number =>
    Math.max(
      0,
      edges.slice(0, -1).findLastIndex((edge) => edge <= at),
    );
  const areaAt = (x: number, { top, bottom }: Span): Area | undefined =>
    areas[indexIn(ys, (top + bottom) / 2)]?.[indexIn(xs, x)];
  // PDF.js runs the text of two cells together when little lies between them.
  const pieces = spans.flatMap((span) =>
    span.turned || areaAt(span.left + SNAP, span) === areaAt(span.right - SNAP, span)
      ? [span]
      : wordsOf(span),
  );
  const contents = groupBy(pieces, (span) => areaAt((span.left + span.right) / 2, span));
  const indents = [...contents].map(([area, inside]) => boxAround(inside).left - (area?.left ?? 0));
  const padding = Math.min(MAX_PADDING, quantile(indents, 0.25) ?? 0);

  const cellOf = (area: Area, column: number): Cell => ({
    lines: area.column === column ? linesOf(contents.get(area) ?? []) : [],
    margin: area.right - padding,
  });
  const rows = areas.map((row) => row.map(cellOf));
  return { kind: 'table', ...boxAround(areas.flat()), columns: xs.slice(0, -1), rows };
}

/** A chart's grid and a flowchart's boxes meet too. Curves or arrowheads touch them, and they are empty or ragged. */
function isDrawing({ rows }: Table, network: Cluster<Box>, shapes: Box[]): boolean {
  const { members } = network;
  if (!shapes.some((shape) => members.some((rule) => touches(rule, shape, SNAP)))) return false;
  const cells = rows.flat();
  const filled = cells.filter(({ lines }) => lines.length > 0).length / cells.length;
  const across = members.filter((rule) => widthOf(rule) > 0.9 * widthOf(network));
  const down = members.filter((rule) => heightOf(rule) > 0.6 * heightOf(network));
  return filled < 0.3 || across.length < 2 || down.length === 0 || hasLooseCorners(network);
}

/** Whether rules end at one another away from the outline, as the sides of a box inside a drawing do. */
function hasLooseCorners(network: Cluster<Box>): boolean {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SNAP;
  const inner = network.members.filter((rule) => isLevel(rule) && !isNear(rule.top, network.top));
  return network.members.some(
    (wall) =>
      !isLevel(wall) && inner.some(({ top, left }) => isNear(top, wall.top) && isNear(left, wall.left)),
  );
}
