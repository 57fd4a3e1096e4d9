import { OPS, type PageViewport, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PDFOperatorList } from 'pdfjs-dist/types/src/display/api.js';
import { type Box, boxAround, type Matrix, overlapOf } from './geometry.ts';

/** As much of PDF's graphics state as tells where things land. */
export interface State {
  matrix: Matrix;
  clip: Box;
  /** Where the current line of text starts. */
  textMatrix: Matrix;
  fontSize: number;
  textMode: number;
}

/** PDF.js leaves the arguments untyped, as they differ from one operator to the next. */
export type Arguments = PDFOperatorList['argsArray'][number];

export interface Operation {
  operator: number;
  args: Arguments;
  state: State;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiplied(a: Matrix, b: Matrix): Matrix {
  return Util.transform(a, b) as Matrix;
}

function moveText({ textMatrix }: State, [x, y]: Arguments): Partial<State> {
  return { textMatrix: multiplied(textMatrix, [1, 0, 0, 1, x, y]) };
}

const CHANGES: Record<number, (state: State, args: Arguments) => Partial<State>> = {
  [OPS.transform]: ({ matrix }, args) => ({ matrix: multiplied(matrix, args) }),
  [OPS.paintFormXObjectBegin]: ({ matrix }, [own]) => ({ matrix: multiplied(matrix, own ?? IDENTITY) }),
  [OPS.beginText]: () => ({ textMatrix: IDENTITY }),
  [OPS.setTextMatrix]: (_, [textMatrix]) => ({ textMatrix }),
  [OPS.moveText]: moveText,
  [OPS.setLeadingMoveText]: moveText,
  [OPS.setFont]: (_, [, fontSize]) => ({ fontSize }),
  [OPS.setTextRenderingMode]: (_, [textMode]) => ({ textMode }),
};
const SAVES = new Set([OPS.save, OPS.paintFormXObjectBegin]);
const RESTORES = new Set([OPS.restore, OPS.paintFormXObjectEnd]);
const CLIPS = new Set<number | undefined>([OPS.clip, OPS.eoClip]);

/** A page's drawing operations, each with the state in which it runs. */
export function operationsOf({ fnArray, argsArray }: PDFOperatorList, view: PageViewport): Operation[] {
  const saved: State[] = [];
  const clip = { left: 0, top: 0, right: view.width, bottom: view.height };
  let state: State = {
    matrix: view.transform as Matrix,
    clip,
    textMatrix: IDENTITY,
    fontSize: 0,
    textMode: 0,
  };
  return fnArray.map((operator, index) => {
    const args = argsArray[index];
    if (SAVES.has(operator)) saved.push(state);
    if (RESTORES.has(operator)) state = saved.pop() ?? state;
    const change = CHANGES[operator];
    if (change) state = { ...state, ...change(state, args) };
    if (operator === OPS.constructPath && args[2] && CLIPS.has(fnArray[index - 1])) {
      state = { ...state, clip: overlapOf(state.clip, placed(args[2], state.matrix)) };
    }
    return { operator, args, state };
  });
}

/** As a box of no size. */
export function pointAt([a, b, c, d, e, f]: Matrix, x = 0, y = 0): Box {
  const [left, top] = [a * x + c * y + e, b * x + d * y + f];
  return { left, top, right: left, bottom: top };
}

export function placed([left, top, right, bottom]: number[], matrix: Matrix): Box {
  return boxAround([left, right].flatMap((x) => [pointAt(matrix, x, top), pointAt(matrix, x, bottom)]));
}
