import { raised } from '../layout/characters.ts';
import { type Box, boxAround } from './geometry.ts';
import type { Span } from './page-text.ts';

export interface Line extends Box {
  kind: 'line';
  /** A tab stands for a wide gap. */
  text: string;
  baseline: number;
  size: number;
  /** Whether all of it is bold. */
  bold: boolean;
  spans: Span[];
}

// In font sizes. Justified text stretches a space to about one.
const SPACE = 0.14;
export const WIDE_GAP = 1.2;
/** Chinese and Japanese, which have no spaces between words. */
export const UNSPACED = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;

/** The lines that the spans make, from top to bottom. Turned text comes last, a line for each span. */
export function linesOf(spans: Span[]): Line[] {
  const rows: { tallest: Span; spans: Span[] }[] = [];
  for (const span of spans.filter(({ turned }) => !turned).sort((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && sharesLine(row.tallest, span)) {
      row.spans.push(span);
      if (span.size > row.tallest.size) row.tallest = span;
    } else {
      rows.push({ tallest: span, spans: [span] });
    }
  }
  const turned = spans.filter((span) => span.turned).map((span) => [span]);
  return [...rows.map((row) => row.spans), ...turned].map(lineOf);
}

function sharesLine(a: Span, b: Span): boolean {
  const overlap = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return overlap > 0.55 * Math.min(a.size, b.size);
}

function lineOf(unordered: Span[]): Line {
  const spans = unordered
    .sort((a, b) => a.left - b.left)
    .filter((span, at) => !isOverprint(span, unordered[at - 1]));
  const main = spans.reduce((longest, span) => (span.text.length > longest.text.length ? span : longest));
  const text = spans.map((span, index) => {
    const isRaised = span.size < 0.85 * main.size && span.baseline < main.baseline - 0.2 * main.size;
    return gapBefore(span, spans[index - 1]) + (isRaised ? raised(span.text) : span.text);
  });
  const worded = spans.filter((span) => /\p{L}/u.test(span.text));
  return {
    kind: 'line',
    ...boxAround(spans),
    text: text.join('').trim(),
    baseline: main.baseline,
    size: main.size,
    bold: worded.length > 0 && worded.every(({ bold }) => bold),
    spans,
  };
}

/** Some programs make bold or a shadow by printing the text twice. */
function isOverprint(span: Span, previous: Span | undefined): boolean {
  return span.text === previous?.text && span.left - previous.left < 0.12 * span.size;
}

function gapBefore(span: Span, previous: Span | undefined): string {
  if (!previous) return '';
  const gap = (span.left - previous.right) / Math.max(span.size, previous.size);
  if (gap > WIDE_GAP) return '\t';
  const sides = [previous.text.slice(-1), span.text.charAt(0)];
  // Word leaves a quarter of a character between Chinese and Latin text, where nobody typed a space.
  return gap > (sides.some((side) => UNSPACED.test(side)) ? 0.4 : SPACE) ? ' ' : '';
}
