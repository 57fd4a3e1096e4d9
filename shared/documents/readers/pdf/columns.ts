import { boxAround, distinctPositions, quantile, widthOf } from './geometry.ts';
import { linesOf } from './lines.ts';
import { fromTop, type Item, isLine, type Page } from './page.ts';
import type { Span } from './page-text.ts';

const MIN_LINES = 6;
const MIN_WIDTH_SHARE = 0.22;

/**
 * A page's items column by column. Programs draw text in reading order, so a column ends where the text leaps up
 * and to the right of a tall run of long lines. A table without borders, drawn row by row, has no such run.
 */
export function columnsOf(page: Page): Item[][] {
  const spans = page.items.filter(isLine).flatMap((line) => line.spans);
  const columns: Span[][] = [[]];
  let run: Span[] = [];
  for (const span of spans.sort((a, b) => a.order - b.order)) {
    if (span.baseline < (run.at(-1)?.baseline ?? 0) - span.size) {
      if (endsColumn(run, span, page)) columns.push([]);
      run = [];
    }
    run.push(span);
    columns.at(-1)?.push(span);
  }
  if (columns.length === 1) return [page.items];

  const items: Item[][] = columns.map(linesOf);
  const lefts = columns.map(
    (column) =>
      quantile(
        column.map(({ left }) => left),
        0.2,
      ) ?? 0,
  );
  for (const item of page.items.filter((other) => !isLine(other))) {
    const column = lefts.findLastIndex((left) => left <= item.left + 20);
    items[Math.max(0, column)]?.push(item);
  }
  return items.map((column) => column.sort(fromTop));
}

function endsColumn(run: Span[], next: Span, page: Page): boolean {
  const beside = run.filter(({ bottom }) => bottom > next.top);
  const box = boxAround(beside);
  const baselines = distinctPositions(
    beside.map(({ baseline }) => baseline),
    next.size / 2,
  );
  return (
    baselines.length >= MIN_LINES && box.right < next.left && widthOf(box) > MIN_WIDTH_SHARE * widthOf(page)
  );
}
