import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <span className="brand-name">testgen</span>
    </span>
  );
}
