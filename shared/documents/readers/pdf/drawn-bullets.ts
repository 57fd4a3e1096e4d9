import { type Box, heightOf, widthOf } from './geometry.ts';
import type { Span } from './page-text.ts';

// More than a page has lines: these are the dots of a drawing.
const MAX_BULLETS = 150;

function isDot(mark: Box): boolean {
  return widthOf(mark) > 2 && widthOf(mark) < 7 && Math.abs(widthOf(mark) - heightOf(mark)) < 0.6;
}

/** Browsers draw a list's bullets as shapes. This gives them as text, like those of other programs. */
export function drawnBullets(marks: Box[], spans: Span[]): Span[] {
  const dots = marks.filter(isDot);
  if (dots.length > MAX_BULLETS) return [];
  return dots.flatMap((dot) => {
    const beside = spans.filter(({ top, baseline }) => top < dot.top && dot.bottom < baseline + 1);
    const item = beside.find(({ left, size }) => left > dot.right && left - dot.right < 1.5 * size);
    const followsText = beside.some(({ left, right, size }) => left < dot.left && dot.left - right < size);
    return item && !followsText
      ? [{ ...item, text: '•', left: dot.left, right: dot.right, apart: false }]
      : [];
  });
}
