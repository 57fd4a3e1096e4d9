import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · testgen`;
  }, [title]);
}

export function Page(props: {
  title: string;
  lead?: ReactNode;
  above?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  useTitle(props.title);
  return (
    <div className="page stack loose">
      {props.above}
      <div className="page-head">
        <div>
          <h1>{props.title}</h1>
          {props.lead && <p className="muted">{props.lead}</p>}
        </div>
        {props.actions && <div className="row">{props.actions}</div>}
      </div>
      {props.children}
    </div>
  );
}

export function Card(props: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Empty(props: {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <props.icon />
      <strong>{props.title}</strong>
      {props.text && <p>{props.text}</p>}
      {props.children}
    </div>
  );
}

/** A few figures side by side. */
export function Figures({ figures }: { figures: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
