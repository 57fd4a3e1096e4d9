import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Failure } from '../../shared/domain/errors.ts';
import { adviceFor } from '../text/advice.ts';
import type { Tone } from './badge.tsx';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  bad: CircleAlert,
};

interface Props {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Note({ tone = 'neutral', title, action, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`note tone-${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div className="note-text">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}

export function FailureNote({ failure, action }: { failure: Failure; action?: ReactNode }): ReactNode {
  return (
    <Note tone="bad" title={adviceFor(failure)} action={action}>
      {failure.message}
    </Note>
  );
}
