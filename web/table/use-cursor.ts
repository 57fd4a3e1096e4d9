import { type KeyboardEvent, useState } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { useProject } from '../app/project.ts';
import { approveDrafts, deleteCases } from '../cases/case-edits.ts';
import { changeAddress, useAddress } from '../state/use-address.ts';
import { useSuite } from '../suite/open-suite.tsx';
import type { Column } from './columns.tsx';
import { type Cell, type Command, commandOf, movedBy, within } from './grid-keys.ts';
import type { Selection } from './use-selection.ts';

export interface Cursor extends Cell {
  /** By id, since rows shift when someone else's edits arrive. */
  editing?: { id: string; field: Column['field'] };
  moveTo(cell: Cell): void;
  /** Edits the cell if it can be edited, and else opens its case. */
  enter(cell: Cell): void;
  stopEditing(): void;
  onKeyDown(event: KeyboardEvent): void;
  /** An open case follows the cursor once a key is let go, since browsers ration changes to the address. */
  onKeyUp(event: KeyboardEvent): void;
}

const READING: Command[] = ['enter', 'open', 'escape'];

/** The table's current cell, and what the keyboard does there. */
export function useCursor(cases: TestCase[], columns: Column[], selection: Selection): Cursor {
  const { canEdit } = useProject();
  const { editor } = useSuite();
  const [openId, open] = useAddress('case');
  const [place, moveTo] = useState(() => ({ row: cases.findIndex(({ id }) => id === openId), column: 1 }));
  const [editing, setEditing] = useState<Cursor['editing']>();
  const size = { row: cases.length, column: columns.length };
  const cell = { row: within(place.row, size.row), column: within(place.column, size.column) };

  function enter({ row, column }: Cell): void {
    const [testCase, entered] = [cases[row], columns[column]];
    if (canEdit && testCase && entered?.input) {
      setEditing({ id: testCase.id, field: entered.field });
    } else {
      open(testCase?.id);
    }
  }

  const targets = (): TestCase[] =>
    selection.cases.length > 0 ? selection.cases : cases.slice(cell.row, cell.row + 1);
  const commands: Record<Command, () => void> = {
    enter: () => enter(cell),
    open: () => open(openId ? undefined : cases[cell.row]?.id),
    escape: () => (openId ? open(undefined) : selection.set([])),
    select: () => selection.toggle(cell.row),
    selectAll: () => selection.set(cases),
    approve: () => approveDrafts(editor, targets()),
    form: () => changeAddress({ edit: cases[cell.row]?.id }),
    delete: () => deleteCases(editor, targets()),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const [next, command] = [movedBy(event, cell, size), commandOf(event)];
    if (next) {
      event.preventDefault();
      moveTo(next);
      if (event.shiftKey && canEdit) {
        selection.add(cases.slice(Math.min(cell.row, next.row), Math.max(cell.row, next.row) + 1));
      }
    } else if (command && !event.repeat && (canEdit || READING.includes(command))) {
      event.preventDefault();
      commands[command]();
    }
  }

  return {
    ...cell,
    editing,
    moveTo,
    enter,
    stopEditing: () => setEditing(undefined),
    onKeyDown,
    onKeyUp: (event) => openId && movedBy(event, cell, size) && open(cases[cell.row]?.id),
  };
}
