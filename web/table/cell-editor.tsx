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
  /** `isByKey` asks for the focus to go back to the table. */
  onDone(isByKey: boolean): void;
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
  const isChanged = value !== textOf(original, column);

  async function save(): Promise<void> {
    if (column.field === 'status') {
      setStatus(editor, [original], value as SettableStatus);
      return;
    }
    const fields = { [column.field]: value };
    if (!(await editor.save([{ action: 'change', ...seen(original), fields }]))) {
      // The full form takes over, so that what was typed is not lost.
      const draft = keptDraft(ref, original.id);
      draft.set({ revision: original.revision, fields: { ...draft.get().fields, ...fields } });
      changeAddress({ edit: original.id });
    }
  }

  function finish(shouldSave: boolean, isByKey: boolean): void {
    if (!isFinished.current) {
      isFinished.current = true;
      onDone(isByKey);
      if (shouldSave && isChanged) {
        save();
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
    onChange: ({ target }: { target: { value: string } }) => setValue(target.value),
  };
  return typeof column.input === 'object' ? (
    <select {...common}>
      <Options choices={choicesOf(column.input)} value={value} />
    </select>
  ) : (
    <textarea {...common} rows={1} />
  );
}
