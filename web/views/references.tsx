import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSuite } from '../suite/open-suite.tsx';
import { Gradual } from '../ui/lists.tsx';

type Kind = 'case' | 'requirement';

function Reference({ id, kind }: { id: string; kind: Kind }): ReactNode {
  const { casesById, viewPath } = useSuite();
  const testCase = kind === 'case' ? casesById.get(id) : undefined;
  if (kind === 'case' && !testCase) {
    return <span className="reference muted">{id}</span>;
  }
  return (
    <Link
      className={`reference ${testCase?.status ?? ''}`}
      title={testCase?.title}
      href={viewPath('', { [kind]: id })}
    >
      {id}
    </Link>
  );
}

/** The ids of cases or requirements, each leading to its place in the workspace if it still has one. */
export function References({ ids, kind = 'case' }: { ids: string[]; kind?: Kind }): ReactNode {
  return (
    <div className="references">
      <Gradual items={ids} step={12}>
        {(id) => <Reference key={id} id={id} kind={kind} />}
      </Gradual>
    </div>
  );
}
