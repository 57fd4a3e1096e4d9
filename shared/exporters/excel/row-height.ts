const TALLEST_ROW = 409;
const LINE_SPACING = 1.35;
const PADDING = 5;

// A line may break after a space or a hyphen, and on either side of a Chinese character.
const WORDS = /[\u2e80-\uffff]|[^ \u2e80-\uffff-]*[ -]|[^ \u2e80-\uffff-]+/g;
const WIDE = /^[\u2e80-\uffff]/;

function linesOf(paragraph: string, width: number): number {
  let lines = 1;
  let used = 0;
  for (const word of paragraph.match(WORDS) ?? []) {
    const length = WIDE.test(word) ? 2 : word.length;
    if (used > 0 && used + length > width) {
      lines++;
      used = 0;
    }
    const overflow = Math.ceil((used + length) / width) - 1;
    lines += overflow;
    used += length - overflow * width;
  }
  return lines;
}

/**
 * The points that a row needs to show its wrapped text. A file stores its heights, and previews and phones show
 * them as they are. Widths are in characters, which errs on the tall side for ordinary prose.
 */
export function rowHeight(cells: { text: string; width: number }[], fontSize: number): number {
  const lines = cells.map(({ text, width }) =>
    text.split('\n').reduce((sum, paragraph) => sum + linesOf(paragraph, width), 0),
  );
  return Math.min(TALLEST_ROW, Math.ceil(Math.max(1, ...lines) * fontSize * LINE_SPACING + PADDING));
}
