// biome-ignore-all lint/a11y/useSemanticElements: rows that are drawn only while in view need the grid's roles.
import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { useProject } from '../app/project.ts';
import { t } from '../text/language.ts';
import { COLUMNS } from './columns.tsx';
import { CaseRow, cellId, HeaderRow } from './grid-rows.tsx';
import { useCursor } from './use-cursor.ts';
import type { Selection } from './use-selection.ts';

const HEADER_HEIGHT = 38;
/** Below this width a title gets three lines. */
const NARROW = 560;
const ROW_HEIGHTS = { wide: 38, narrow: 62 };

interface Props {
  cases: TestCase[];
  selection: Selection;
}

function useWidth(): [number, (element: HTMLElement | null) => () => void] {
  const [width, setWidth] = useState(window.innerWidth);
  const measure = useCallback((element: HTMLElement | null) => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element) {
      observer.observe(element);
    }
    return () => observer.disconnect();
  }, []);
  return [width, measure];
}

/** A spreadsheet's worth of cases, of which only the rows in view are drawn. */
export function CaseGrid({ cases, selection }: Props): ReactNode {
  const { canEdit } = useProject();
  const grid = useRef<HTMLDivElement>(null);
  const [width, measure] = useWidth();
  const columns = COLUMNS.filter(({ from }) => from <= width);
  const cursor = useCursor(cases, columns, selection);
  const shape = width < NARROW ? 'narrow' : 'wide';
  const height = ROW_HEIGHTS[shape];
  const rows = useVirtualizer({
    count: cases.length,
    getScrollElement: () => grid.current,
    estimateSize: () => height,
    // New keys make it measure again.
    getItemKey: useCallback((index: number) => `${height} ${index}`, [height]),
    // The active descendant must exist, in view or not.
    rangeExtractor: useCallback(
      (range: Range) => [...new Set([...defaultRangeExtractor(range), cursor.row])].sort((a, b) => a - b),
      [cursor.row],
    ),
    scrollMargin: HEADER_HEIGHT,
    scrollPaddingStart: HEADER_HEIGHT,
    overscan: 6,
  });
  useEffect(() => rows.scrollToIndex(cursor.row), [rows, cursor.row]);

  function onEdited(refocus: boolean): void {
    cursor.stopEditing();
    if (refocus) {
      grid.current?.focus();
    }
  }

  const tracks = [canEdit ? '36px' : '', ...columns.map((column) => column.width)].join(' ');
  return (
    <div
      ref={grid}
      role="grid"
      tabIndex={0}
      className={`grid ${shape}`}
      style={{ gridTemplateColumns: tracks }}
      aria-label={t('Cases', '用例')}
      aria-rowcount={cases.length + 1}
      aria-multiselectable={canEdit}
      aria-readonly={!canEdit}
      aria-activedescendant={cellId(cursor.row, cursor.column)}
      onKeyDown={(event) =>
        !(event.target instanceof Element && event.target.closest('.grid-head')) && cursor.onKeyDown(event)
      }
      onKeyUp={cursor.onKeyUp}
    >
      <HeaderRow cases={cases} selection={selection} columns={columns} />
      <div role="rowgroup" ref={measure} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index }) => {
          const testCase = cases[index];
          const shared = { height, columns, cursor, selection, onEdited };
          return testCase && <CaseRow key={testCase.id} testCase={testCase} row={index} {...shared} />;
        })}
      </div>
    </div>
  );
}
