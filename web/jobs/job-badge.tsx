import type { ReactNode } from 'react';
import type { JobView } from '../../shared/api/schemas/jobs.ts';
import { local } from '../text/language.ts';
import { JOB_STATUS_NAMES } from '../text/names.ts';
import { Badge, type Tone } from '../ui/badge.tsx';

const TONES: Record<JobView['status'], Tone> = {
  queued: 'info',
  running: 'info',
  complete: 'good',
  partial: 'warning',
  failed: 'bad',
  cancelled: 'neutral',
};

export function JobBadge({ status }: Pick<JobView, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{local(JOB_STATUS_NAMES[status])}</Badge>;
}
