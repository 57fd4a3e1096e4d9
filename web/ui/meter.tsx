import type { ReactNode } from 'react';

/** A bar beside a figure. The figure says it all, so screen readers skip the bar. */
export function Meter({ fraction }: { fraction: number }): ReactNode {
  return (
    <span className="meter" aria-hidden>
      <span style={{ width: `${Math.min(1, fraction || 0) * 100}%` }} />
    </span>
  );
}
