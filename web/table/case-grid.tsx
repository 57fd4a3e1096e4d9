// biome-ignore-all lint/a11y/useSemanticElements: rows that are drawn only while in view need the grid's roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active descendant.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys.
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { useProject } from '../app/project.ts';
import { useAddress } from '../state/use-address.ts';
import { local, t } from '../text/language.ts';
import { CellEditor } from './cell-editor.tsx';
import { COLUMNS, type Column, textOf } from './columns.tsx';
import { type Cursor, useCursor } from './use-cursor.ts';
import type { Selection } from './use-selection.ts';

const ROW_HEIGHT = 38;

interface Props {
  cases: TestCase[];
  selection: Selection;
}

interface RowProps {
  testCase: TestCase;
  row: number;
  columns: Column[];
  cursor: Cursor;
  selection: Selection;
  onEdited(isByKey: boolean): void;
}

function cellId(row: number, column: number): string {
  return `cell-${row}-${column}`;
}

function SortingHeader({ column: { field, name } }: { column: Column }): ReactNode {
  const [sort, setSort] = useAddress('sort');
  const [isUp, isDown] = [sort === field, sort === `-${field}`];
  return (
    <div role="columnheader" aria-sort={(isUp && 'ascending') || (isDown && 'descending') || undefined}>
      <button type="button" onClick={() => setSort(isDown ? undefined : `${isUp ? '-' : ''}${field}`)}>
        {local(name)}
        {isUp && <ArrowUp />}
        {isDown && <ArrowDown />}
      </button>
    </div>
  );
}

function HeaderRow({ cases, selection, columns }: Props & { columns: Column[] }): ReactNode {
  const isAll = selection.cases.length === cases.length;
  return (
    <div role="row" aria-rowindex={1} className="grid-row grid-head">
      {useProject().canEdit && (
        <div role="columnheader" className="grid-tick">
          <input
            type="checkbox"
            aria-label={t('Select all', '全选')}
            checked={isAll}
            onChange={() => selection.set(isAll ? [] : cases)}
          />
        </div>
      )}
      {columns.map((column) => (
        <SortingHeader key={column.field} column={column} />
      ))}
    </div>
  );
}

function CaseRow({ testCase, row, columns, cursor, selection, onEdited }: RowProps): ReactNode {
  const [openId, open] = useAddress('case');
  const isSelected = selection.has(testCase.id);
  return (
    <div
      role="row"
      aria-rowindex={row + 2}
      aria-selected={isSelected}
      data-open={testCase.id === openId || undefined}
      className="grid-row"
      style={{ top: row * ROW_HEIGHT, height: ROW_HEIGHT }}
    >
      {useProject().canEdit && (
        <div role="gridcell" className="grid-tick">
          <input
            type="checkbox"
            tabIndex={-1}
            aria-label={t(`Select ${testCase.id}`, `选择 ${testCase.id}`)}
            checked={isSelected}
            readOnly
            onClick={({ shiftKey }) => selection.toggle(row, shiftKey)}
          />
        </div>
      )}
      {columns.map((column, index) => (
        <div
          key={column.field}
          id={cellId(row, index)}
          role="gridcell"
          className={`cell-${column.field}`}
          data-current={(cursor.row === row && cursor.column === index) || undefined}
          onClick={() => {
            cursor.moveTo({ row, column: index });
            if (openId || column.field === 'id') {
              open(testCase.id);
            }
          }}
          onDoubleClick={() => cursor.enter({ row, column: index })}
        >
          {cursor.editing?.id === testCase.id && cursor.editing.field === column.field ? (
            <CellEditor testCase={testCase} column={column} onDone={onEdited} />
          ) : (
            (column.show?.(testCase) ?? <span className="clipped">{textOf(testCase, column)}</span>)
          )}
        </div>
      ))}
    </div>
  );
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
  const rows = useVirtualizer({
    count: cases.length,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    // The active descendant must exist, in view or not.
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), cursor.row])].sort((a, b) => a - b),
      [cursor.row],
    ),
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 6,
  });
  useEffect(() => rows.scrollToIndex(cursor.row), [rows, cursor.row]);

  function onEdited(isByKey: boolean): void {
    cursor.stopEditing();
    if (isByKey) {
      grid.current?.focus();
    }
  }

  const tracks = [canEdit ? '40px' : '', ...columns.map((column) => column.width)].join(' ');
  return (
    <div
      ref={grid}
      role="grid"
      tabIndex={0}
      className="grid"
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
          const shared = { columns, cursor, selection, onEdited };
          return testCase && <CaseRow key={testCase.id} testCase={testCase} row={index} {...shared} />;
        })}
      </div>
    </div>
  );
}
