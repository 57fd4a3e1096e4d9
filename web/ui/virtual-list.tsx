import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';

interface Props<T> {
  label: string;
  items: T[];
  keyOf(item: T): string;
  /** A first guess at an item's height, in pixels. */
  height: number;
  /** The index of an item to bring into view. */
  reveal?: number;
  /** Where to put it if it is close by. One from afar comes to the middle. */
  align?: 'auto' | 'center';
  children(item: T): ReactNode;
}

/** A scrolling list that draws only what is in view, however long it is. */
export function VirtualList<T>(props: Props<T>): ReactNode {
  const { label, items, keyOf, height, reveal = -1, align = 'auto', children } = props;
  const scroller = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => keyOf(items[index] as T), [items, keyOf]),
    estimateSize: () => height,
    overscan: 8,
  });

  useEffect(() => {
    // By the next frame, an item that has just grown has been measured.
    const frame = requestAnimationFrame(() => {
      const item = scroller.current?.querySelector(`[data-index="${reveal}"]`)?.getBoundingClientRect();
      const view = scroller.current?.getBoundingClientRect();
      const isInView = item && view && item.top >= view.top && item.bottom <= view.bottom;
      const isTall = item && view && item.height > view.height;
      if (reveal >= 0 && !isInView) {
        const nearby = isTall ? 'start' : align;
        list.scrollToIndex(reveal, { align: item ? nearby : 'center' });
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [list, reveal, align]);

  const rows = list.getVirtualItems();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section ref={scroller} className="virtual-list" aria-label={label} tabIndex={0}>
      <div style={{ height: list.getTotalSize() }}>
        <div style={{ transform: `translateY(${rows[0]?.start ?? 0}px)` }}>
          {rows.map(({ key, index }) => (
            <div key={key} ref={list.measureElement} data-index={index}>
              {children(items[index] as T)}
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}
