import type { Slice, SliceQuery } from '../schemas/suites.ts';

/** A Lambda's response holds 6 MB, after the body has been escaped into JSON once more. */
const PAGE_BYTES = 2_500_000;

/** As many of the first items as fit in one response, and always at least one. */
export function fitting<T>(items: T[], pageBytes = PAGE_BYTES): T[] {
  let bytes = 0;
  const over = items.findIndex((item) => {
    bytes += Buffer.byteLength(JSON.stringify(item));
    return bytes > pageBytes;
  });
  return over < 0 ? items : items.slice(0, Math.max(1, over));
}

/** Only the items on the page go through `view`. */
export function sliceOf<T, V>(
  version: number,
  all: T[],
  { offset, limit }: SliceQuery,
  view: (item: T) => V,
  pageBytes = PAGE_BYTES,
): Slice<V> {
  const items = fitting(all.slice(offset, offset + limit).map(view), pageBytes);
  const end = offset + items.length;
  return { version, total: all.length, items, next: end < all.length ? end : undefined };
}
