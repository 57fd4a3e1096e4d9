import { useMemo, useRef } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { useKept } from '../state/kept.ts';
import { useSuite } from '../suite/open-suite.tsx';

const NONE: string[] = [];

export interface Selection {
  /** Only those in view, so that no action reaches a case that a filter hides. */
  cases: TestCase[];
  has(id: string): boolean;
  /** With `isRange`, also every row back to the one toggled before. */
  toggle(row: number, isRange?: boolean): void;
  set(cases: TestCase[]): void;
  add(cases: TestCase[]): void;
}

export function useSelection(shown: TestCase[]): Selection {
  const { ref } = useSuite();
  const [list, keptList] = useKept(`selection.${ref.projectId}.${ref.id}`, NONE);
  const ids = useMemo(() => new Set(list), [list]);
  const cases = useMemo(() => shown.filter(({ id }) => ids.has(id)), [shown, ids]);
  const anchor = useRef(0);
  const set = (chosen: TestCase[]): void => keptList.set([...new Set(chosen.map(({ id }) => id))]);
  const add = (more: TestCase[]): void => set([...cases, ...more]);
  return {
    cases,
    set,
    add,
    has: (id) => ids.has(id),
    toggle(row, isRange) {
      const from = isRange ? anchor.current : row;
      const range = shown.slice(Math.min(from, row), Math.max(from, row) + 1);
      anchor.current = row;
      if (ids.has(shown[row]?.id ?? '')) {
        const leaving = new Set(range);
        set(cases.filter((testCase) => !leaving.has(testCase)));
      } else {
        add(range);
      }
    },
  };
}
