import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TestCase } from '../../shared/domain/test-case.ts';
import { CASE_STATUS_NAMES } from '../../shared/exporters/names.ts';
import { local, t } from '../text/language.ts';
import { Badge, type Tone } from '../ui/badge.tsx';

const TONES: Record<TestCase['status'], Tone> = {
  draft: 'neutral',
  approved: 'good',
  'needs-review': 'warning',
  obsolete: 'bad',
};

export function StatusBadge({ status }: Pick<TestCase, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{local(CASE_STATUS_NAMES[status])}</Badge>;
}

export function PriorityMark({ priority }: Pick<TestCase, 'priority'>): ReactNode {
  return <span className={`priority ${priority.toLowerCase()}`}>{priority}</span>;
}

export function AssumptionMark({ assumptions }: Pick<TestCase, 'assumptions'>): ReactNode {
  const label = t('Rests on an assumption', '含有假设');
  return (
    assumptions.length > 0 && (
      <span className="assumption-mark" role="img" aria-label={label} title={label}>
        <Lightbulb />
      </span>
    )
  );
}

/** A case on one line. */
export function CaseLine(props: {
  id?: string;
  testCase: Pick<TestCase, 'title' | 'assumptions' | 'priority'> & Partial<Pick<TestCase, 'status'>>;
}): ReactNode {
  const { title, assumptions, priority, status } = props.testCase;
  return (
    <span className="case-line">
      {props.id && <span className="id">{props.id}</span>}
      <span className="case-title">{title}</span>
      <span className="case-marks">
        <AssumptionMark assumptions={assumptions} />
        {status && status !== 'draft' && <StatusBadge status={status} />}
        <PriorityMark priority={priority} />
      </span>
    </span>
  );
}
