import type { Edit } from '../../shared/domain/edits.ts';
import type { TestCase } from '../../shared/domain/test-case.ts';
import type { SuiteEditor } from '../suite/suite-editor.ts';
import { caseCount } from '../text/format.ts';
import { t } from '../text/language.ts';
import { showSuccess } from '../ui/notices.tsx';

export type SettableStatus = Extract<Edit, { action: 'set-status' }>['status'];

/** The case as the person saw it, so that the server can tell if it has changed since. */
export function seen({ id, revision }: TestCase): Pick<TestCase, 'id' | 'revision'> {
  return { id, revision };
}

export function setStatus(
  editor: SuiteEditor,
  cases: TestCase[],
  status: SettableStatus,
  message?: string,
): void {
  editor.save(
    cases.map((testCase) => ({ action: 'set-status', ...seen(testCase), status })),
    message,
  );
}

/** Approving in bulk must not throw away a proposal unseen, or revive what is obsolete. */
export function approveDrafts(editor: SuiteEditor, cases: TestCase[]): void {
  const drafts = cases.filter(({ status }) => status === 'draft');
  const left = cases.filter(({ status }) => status === 'needs-review' || status === 'obsolete').length;
  const approved = t(`Approved ${caseCount(drafts.length)}.`, `已批准 ${caseCount(drafts.length)}。`);
  const passedOver = t(
    ` Left as obsolete or needing review: ${left}.`,
    `另有 ${left} 条已废弃或待复核，未作更改。`,
  );
  const message = left > 0 ? approved + passedOver : approved;
  if (drafts.length > 0) {
    setStatus(editor, drafts, 'approved', message);
  } else {
    showSuccess(message);
  }
}

export function deleteCases(editor: SuiteEditor, cases: TestCase[]): void {
  const count = caseCount(cases.length);
  editor.save(
    cases.map((testCase) => ({ action: 'delete', ...seen(testCase) })),
    t(
      `Deleted ${count}. Undo, or restore under “Filtered out”.`,
      `已删除 ${count}。可撤销，或在“已过滤”中恢复。`,
    ),
  );
}
