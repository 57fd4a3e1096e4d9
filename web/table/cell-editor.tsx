import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { keptDraft } from '../cases/case-draft.ts';
import { type SettableStatus, seen, setStatus } from '../cases/case-edits.ts';
import { changeAddress } from '../state/use-address.ts';
import { warnBeforeLeaving } from '../state/warn-before-leaving.ts';
import { useSuite } from '../suite/open-suite.tsx';
import { choicesOf, local } from '../text/language.ts';
import { Options } from '../ui/choice-fields.tsx';
import { type Column, textOf } from './columns.tsx';

interface Props {
  testCase: TestCase;
  column: Column;
  /** `refocus` asks for the focus to go back to the table. */
  onDone(refocus: boolean): void;
}

function takeFocus(element: HTMLTextAreaElement | HTMLSelectElement | null): void {
  element?.focus({ preventScroll: true });
  if (element instanceof HTMLTextAreaElement) {
    element.select();
  }
}

/** Saves on Enter, on losing the focus and on scrolling out of view. Only Escape gives up what was typed. */
export function CellEditor({ testCase, column, onDone }: Props): ReactNode {
  const { ref, editor } = useSuite();
  // As it was when editing began, so that a change made by someone else meanwhile is a conflict.
  const [original] = useState(testCase);
  const [value, setValue] = useState(textOf(original, column));
  const isFinished = useRef(false);
  const isKeyDown = useRef(false);
  const isChanged = value !== textOf(original, column);

  async function save(typed: string): Promise<void> {
    if (column.field === 'status') {
      setStatus(editor, [original], typed as SettableStatus);
      return;
    }
    const fields = { [column.field]: typed };
    if (!(await editor.save([{ action: 'change', ...seen(original), fields }]))) {
      // The full form takes over, so that what was typed is not lost.
      keptDraft(ref, original.id).update((draft) => ({
        revision: original.revision,
        fields: { ...draft.fields, ...fields },
      }));
      changeAddress({ edit: original.id });
    }
  }

  function finish(shouldSave: boolean, refocus: boolean, typed = value): void {
    if (!isFinished.current) {
      isFinished.current = true;
      onDone(refocus);
      if (shouldSave && typed !== textOf(original, column)) {
        save(typed);
      }
    }
  }

  const onLeave = useEffectEvent(() => isChanged && finish(true, false));
  useEffect(() => () => void onLeave(), []);
  useEffect(() => {
    warnBeforeLeaving(CellEditor, isChanged);
    return () => warnBeforeLeaving(CellEditor, false);
  }, [isChanged]);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    isKeyDown.current = true;
    // Enter also confirms a word in a Chinese input method.
    const isEnter = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
    if (isEnter || (event.key === 'Escape' && !event.nativeEvent.isComposing)) {
      event.preventDefault();
      finish(isEnter, true);
    }
  }

  const common = {
    'aria-label': `${original.id}: ${local(column.name)}`,
    className: 'cell-editor',
    ref: takeFocus,
    value,
    onKeyDown,
    onBlur: () => finish(true, false),
  };
  return typeof column.input === 'object' ? (
    <select
      {...common}
      onKeyUp={() => {
        isKeyDown.current = false;
      }}
      // The arrow keys step through the choices, while a pick from the list is final.
      onChange={({ target }) =>
        isKeyDown.current ? setValue(target.value) : finish(true, true, target.value)
      }
    >
      <Options choices={choicesOf(column.input)} value={value} />
    </select>
  ) : (
    <textarea {...common} rows={1} onChange={({ target }) => setValue(target.value)} />
  );
}
