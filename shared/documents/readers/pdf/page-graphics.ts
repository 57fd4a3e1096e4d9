import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { areaOf, type Box, boxAround, heightOf, type Matrix, overlapOf, widthOf } from './geometry.ts';
import { type Operation, placed, pointAt, type State } from './operators.ts';

/** What a page shows besides its text. */
export interface Graphics {
  /** Level and upright lines, as boxes with no height or no width. */
  rules: Box[];
  /** Whatever has a curve or a slant, such as an arrowhead. */
  shapes: Box[];
  /** Filled rectangles. */
  panels: Box[];
  images: Box[];
  /** Whether the text is invisible, as it is over a scan that went through text recognition. */
  textIsInvisible: boolean;
}

/** A connected part of a path. Its points are boxes of no size. */
interface Outline {
  points: Box[];
  curved: boolean;
}

// Word draws a table's borders as thin filled rectangles.
const MAX_RULE_THICKNESS = 3.2;
const STRAIGHT = 0.7;
const INVISIBLE_TEXT = 3;
const PATH = { move: 0, line: 1, curve: 2, close: 3 };
const FILLS = new Set([OPS.fill, OPS.eoFill]);
const IMAGES = new Set([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject]);

export function graphicsOf(operations: Operation[]): Graphics {
  const textIsInvisible = operations.some(({ state }) => state.textMode === INVISIBLE_TEXT);
  const graphics: Graphics = { rules: [], shapes: [], panels: [], images: [], textIsInvisible };
  for (const { operator, args, state } of operations) {
    if (IMAGES.has(operator)) addImage(graphics, state);
    if (operator !== OPS.constructPath) continue;
    const [paint, [path]] = args;
    if (!path || paint === OPS.endPath) continue;
    for (const outline of outlinesOf(path, state.matrix))
      addOutline(graphics, outline, FILLS.has(paint), state.clip);
  }
  return graphics;
}

function addImage({ images }: Graphics, { matrix, clip }: State): void {
  const shown = overlapOf(placed([0, 0, 1, 1], matrix), clip);
  if (areaOf(shown) > 0) images.push(shown);
}

function outlinesOf(path: Float32Array, matrix: Matrix): Outline[] {
  const outlines: Outline[] = [];
  let outline: Outline = { points: [], curved: false };
  for (let at = 0; at < path.length; ) {
    const step = path[at++];
    if (step === PATH.move) {
      outline = { points: [], curved: false };
      outlines.push(outline);
    }
    if (step === PATH.close) {
      outline.points.push(...outline.points.slice(0, 1));
      continue;
    }
    outline.curved ||= step === PATH.curve;
    for (const end = at + (step === PATH.curve ? 6 : 2); at < end; at += 2) {
      outline.points.push(pointAt(matrix, path[at], path[at + 1]));
    }
  }
  return outlines.filter(({ points }) => points.length > 1);
}

function addOutline(graphics: Graphics, { points, curved }: Outline, filled: boolean, clip: Box): void {
  const box = overlapOf(boxAround(points), clip);
  if (!(widthOf(box) >= -1 && heightOf(box) >= -1)) return;
  const isDot = curved && Math.abs(widthOf(box) - heightOf(box)) < 1;
  if (Math.min(widthOf(box), heightOf(box)) <= MAX_RULE_THICKNESS && !isDot) {
    graphics.rules.push(...asRule(box));
    return;
  }
  const sides = points.slice(1).map((point, index) => boxAround([point, points[index] ?? point]));
  if (curved || sides.some((side) => Math.min(widthOf(side), heightOf(side)) > STRAIGHT))
    graphics.shapes.push(box);
  else if (filled) graphics.panels.push(box);
  else for (const side of sides) graphics.rules.push(...asRule(overlapOf(side, clip)));
}

function asRule(box: Box): Box[] {
  const [width, height] = [widthOf(box), heightOf(box)];
  if (Math.max(width, height) < 1 || Math.min(width, height) < -1) return [];
  const [x, y] = [box.left + width / 2, box.top + height / 2];
  return [width >= height ? { ...box, top: y, bottom: y } : { ...box, left: x, right: x }];
}
