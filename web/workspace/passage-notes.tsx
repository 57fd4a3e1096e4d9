import type { ReactNode } from 'react';
import { COVERAGE_NAMES, QUESTION_NAMES } from '../../shared/exporters/names.ts';
import { useList } from '../suite/open-suite.tsx';
import { dotted } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { Note } from '../ui/note.tsx';
import type { PlacedPassage } from './specification.ts';

/** Why a passage has the cases that it has, and what its author should be asked. */
export function PassageNotes({ placed: { requirements, unread } }: { placed: PlacedPassage }): ReactNode {
  const ids = new Set(requirements.map(({ id }) => id));
  const questions = (useList('questions').data ?? []).filter(
    ({ kind, requirementIds }) => kind !== 'assumption' && requirementIds.some((id) => ids.has(id)),
  );
  const inLibrary = requirements.flatMap(({ libraryCaseIds }) => libraryCaseIds);
  return (
    <div className="passage-notes stack tight">
      {unread && (
        <Note tone="warning" title={local(COVERAGE_NAMES[unread.status])}>
          {unread.reason}
        </Note>
      )}
      {!unread && requirements.length === 0 && (
        <Note>{t('No requirement was found here.', '此处未发现需求。')}</Note>
      )}
      {requirements
        .filter(({ status }) => status !== 'covered')
        .map(({ id, status, reason }) => (
          <Note
            key={id}
            tone={status === 'not-testable' ? 'neutral' : 'warning'}
            title={dotted(id, local(COVERAGE_NAMES[status]))}
          >
            {reason}
          </Note>
        ))}
      {inLibrary.length > 0 && (
        <Note title={t('Covered in the library', '用例库中已覆盖')}>{inLibrary.join(', ')}</Note>
      )}
      {questions.map(({ kind, text }) => (
        <Note key={text} tone="info" title={dotted(t('Question', '待澄清'), local(QUESTION_NAMES[kind]))}>
          {text}
        </Note>
      ))}
    </div>
  );
}
