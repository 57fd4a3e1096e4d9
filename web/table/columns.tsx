import type { ReactNode } from 'react';
import type { Localised } from '../../shared/domain/options.ts';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { CASE_STATUS_NAMES, type Names, TYPE_NAMES } from '../../shared/exporters/names.ts';
import { AssumptionMark, PriorityMark, StatusBadge } from '../cases/case-marks.tsx';
import { named } from '../text/language.ts';
import { CASE_FIELD_NAMES, PRIORITY_NAMES } from '../text/names.ts';

export interface Column {
  field: 'id' | 'title' | 'module' | 'requirementIds' | 'expectedResult' | 'priority' | 'type' | 'status';
  name: Localised;
  /** As a CSS grid track. */
  width: string;
  /** The least width of the table, in pixels, that has room for it. */
  from: number;
  /** How it is edited in place: as text, or by choosing one of these. */
  input?: 'text' | Names;
  show?(testCase: TestCase): ReactNode;
}

/** Only a job asks for a review. */
const { 'needs-review': _needsReview, ...SETTABLE_STATUSES } = CASE_STATUS_NAMES;

export const COLUMNS: Column[] = [
  { field: 'id', name: { en: 'ID', zh: 'ID' }, width: 'clamp(64px, 10%, 84px)', from: 0 },
  {
    field: 'title',
    name: CASE_FIELD_NAMES.title,
    width: 'minmax(0, 5fr)',
    from: 0,
    input: 'text',
    show: ({ title, assumptions }) => (
      <>
        <span className="clipped">{title}</span>
        <AssumptionMark assumptions={assumptions} />
      </>
    ),
  },
  {
    field: 'expectedResult',
    name: CASE_FIELD_NAMES.expectedResult,
    width: 'minmax(0, 4fr)',
    from: 1240,
    input: 'text',
  },
  { field: 'module', name: CASE_FIELD_NAMES.module, width: '130px', from: 860, input: 'text' },
  { field: 'requirementIds', name: CASE_FIELD_NAMES.requirementIds, width: '118px', from: 1100 },
  {
    field: 'type',
    name: CASE_FIELD_NAMES.type,
    width: '110px',
    from: 1020,
    input: TYPE_NAMES,
    show: ({ type }) => <span className="clipped">{named(TYPE_NAMES, type)}</span>,
  },
  {
    field: 'priority',
    name: CASE_FIELD_NAMES.priority,
    width: '80px',
    from: 560,
    input: PRIORITY_NAMES,
    show: ({ priority }) => <PriorityMark priority={priority} />,
  },
  {
    field: 'status',
    name: { en: 'Status', zh: '状态' },
    width: 'clamp(110px, 16%, 120px)',
    from: 0,
    input: SETTABLE_STATUSES,
    show: ({ status }) => <StatusBadge status={status} />,
  },
];

export function textOf(testCase: TestCase, { field }: Column): string {
  return field === 'requirementIds' ? testCase.requirementIds.join(', ') : testCase[field];
}
