import { type Box, boxAround, touches, widthOf } from './geometry.ts';
import { type Span, wordsOf } from './page-text.ts';
import { isLevel } from './rules.ts';

function crosses(rule: Box, span: Span): boolean {
  const height = (span.baseline - rule.top) / span.size;
  return height > 0.18 && height < 0.5 && !span.turned && touches(rule, span, -1);
}

/** Takes out the words that have a line through them, which is how a PDF shows deleted text. */
export function withoutStruckText(spans: Span[], rules: Box[]): { spans: Span[]; withheld: number } {
  const strikes = rules.filter(isLevel).filter((rule) => {
    const crossed = spans.filter((span) => crosses(rule, span));
    const text = boxAround(crossed);
    const slack = (crossed[0]?.size ?? 0) / 2;
    // A line that goes on past the text belongs to a drawing.
    return rule.left >= text.left - slack && rule.right <= text.right + slack && widthOf(rule) > slack;
  });
  let withheld = 0;
  const kept = spans.flatMap((span) => {
    const through = strikes.filter((rule) => crosses(rule, span));
    if (through.length === 0) return [span];
    return wordsOf(span).filter(({ left, right, text }) => {
      const middle = (left + right) / 2;
      const isStruck = through.some((rule) => rule.left < middle && middle < rule.right);
      if (isStruck) withheld += text.length;
      return !isStruck;
    });
  });
  return { spans: kept, withheld };
}
