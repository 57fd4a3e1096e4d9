import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { groupBy } from '../../../domain/group-by.ts';
import { widthOf } from './geometry.ts';
import { UNSPACED } from './lines.ts';
import { multiplied, type Operation, pointAt } from './operators.ts';
import type { Span } from './page-text.ts';

/** Text that was drawn in one go. */
interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
}

interface Seam {
  before: Run;
  after: Run;
}

/** A number moves the next glyph back, in thousandths of the font's size. */
type Glyph = number | { unicode: string; width: number };

const MIN_GAP = 1.5;

/**
 * PDF.js puts a space into any small gap, so the cells of a tight table read like the words of a phrase. On a page
 * that spells its spaces out, a gap with no space is a seam between cells: spans are cut there, and marked `apart`.
 */
export function splitAtSeams(spans: Span[], operations: Operation[]): Span[] {
  const runs = runsOf(operations);
  if (!runs.some(({ text }) => /\S \S/.test(text))) return spans;
  const seams = runs.flatMap((after, index) => {
    const before = runs[index - 1];
    return before && isSeam(before, after) ? [{ before, after }] : [];
  });
  const byLine = groupBy(seams, ({ after }) => Math.round(after.baseline));
  return spans.flatMap((span) => {
    const pieces = [span];
    for (const seam of byLine.get(Math.round(span.baseline)) ?? [])
      pieces.push(...cut(pieces.pop() ?? span, seam));
    return pieces;
  });
}

function runsOf(operations: Operation[]): Run[] {
  const runs: Run[] = [];
  let start: unknown;
  for (const { operator, args, state } of operations) {
    if (operator !== OPS.showText) continue;
    const glyphs: Glyph[] = args[0];
    const matrix = multiplied(state.matrix, state.textMatrix);
    const advance = glyphs.reduce<number>(
      (sum, glyph) => sum + (typeof glyph === 'number' ? -glyph : glyph.width),
      0,
    );
    if (state.textMatrix !== start) {
      const { left, top } = pointAt(matrix);
      runs.push({ text: '', left, right: left, baseline: top });
    }
    start = state.textMatrix;
    const run = runs.at(-1);
    if (!run) continue;
    run.text += glyphs.map((glyph) => (typeof glyph === 'number' ? '' : glyph.unicode)).join('');
    run.right += (advance / 1000) * state.fontSize * matrix[0];
  }
  return runs;
}

function isSeam(before: Run, after: Run): boolean {
  const [last, first] = [before.text.slice(-1), after.text.charAt(0)];
  const isGap = Math.abs(before.baseline - after.baseline) < 1 && after.left - before.right > MIN_GAP;
  return isGap && /\S\S/.test(last + first) && UNSPACED.test(last) === UNSPACED.test(first);
}

function cut(span: Span, { before, after }: Seam): Span[] {
  if (Math.abs(span.left - after.left) < 1) return [{ ...span, apart: true }];
  if (after.left < span.left || after.left >= span.right) return [span];
  const expected = ((after.left - span.left) / widthOf(span)) * span.text.length;
  const [at] = [...span.text.matchAll(/ /g)]
    .map(({ index }) => index)
    .filter((index) => span.text[index - 1] === before.text.at(-1) && span.text[index + 1] === after.text[0])
    .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  if (at === undefined) return [span];
  return [
    { ...span, text: span.text.slice(0, at), right: before.right },
    { ...span, text: span.text.slice(at + 1), left: after.left, apart: true },
  ];
}
