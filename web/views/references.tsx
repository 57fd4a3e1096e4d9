import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSuite } from '../suite/open-suite.tsx';
import { Gradual } from '../ui/lists.tsx';

/** The ids of cases or requirements, each leading to its place in the workspace. */
export function References({ ids, kind }: { ids: string[]; kind?: 'requirement' }): ReactNode {
  const { casesById, viewPath } = useSuite();
  return (
    <div className="references">
      <Gradual items={ids} step={12}>
        {(id) => {
          const testCase = kind ? undefined : casesById.get(id);
          return (
            <Link
              key={id}
              className={`reference ${testCase?.status ?? ''}`}
              title={testCase?.title}
              href={viewPath('', testCase ? { case: id } : { requirement: id })}
            >
              {id}
            </Link>
          );
        }}
      </Gradual>
    </div>
  );
}
