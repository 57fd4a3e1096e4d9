// biome-ignore-all lint/suspicious/noArrayIndexKey: steps and cells are known by their place alone.
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { shownData } from '../../shared/domain/shown-data.ts';
import type { CaseContent, CaseStep } from '../../shared/domain/test-case.ts';
import { local, t } from '../text/language.ts';
import { CASE_FIELD_NAMES } from '../text/names.ts';

type Body = Pick<CaseContent, 'preconditions' | 'steps' | 'examples' | 'expectedResult' | 'assumptions'>;

function Step({ step: { action, data, expected } }: { step: CaseStep }): ReactNode {
  return (
    <li>
      {action} {data !== undefined && <code>{shownData.show(data)}</code>}
      {expected && <span className="step-result">{expected}</span>}
    </li>
  );
}

function Examples({ rows: [header = [], ...rows] }: { rows: string[][] }): ReactNode {
  return (
    <table className="examples">
      <thead>
        <tr>
          {header.map((name, column) => (
            <th key={column}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((value, column) => (
              <td key={column}>{shownData.show(value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Part({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    children && (
      <div>
        <dt>{name}</dt>
        <dd>{children}</dd>
      </div>
    )
  );
}

/** What a tester reads. The children are further `Part`s. */
export function CaseBody({ content, children }: { content: Body; children?: ReactNode }): ReactNode {
  const { preconditions, steps, examples, expectedResult, assumptions } = content;
  return (
    <dl className="case-body">
      <Part name={local(CASE_FIELD_NAMES.preconditions)}>{preconditions}</Part>
      <Part name={local(CASE_FIELD_NAMES.steps)}>
        {steps.length > 0 && (
          <ol className="case-steps">
            {steps.map((step, index) => (
              <Step key={index} step={step} />
            ))}
          </ol>
        )}
      </Part>
      <Part name={local(CASE_FIELD_NAMES.examples)}>
        {!!examples?.length && <Examples rows={examples} />}
      </Part>
      <Part name={local(CASE_FIELD_NAMES.expectedResult)}>{expectedResult}</Part>
      <Part name={t('Assumed, not stated', '假设（规格未写明）')}>
        {assumptions.length > 0 &&
          assumptions.map((assumption, index) => (
            <p key={index} className="assumption">
              <Lightbulb />
              {assumption}
            </p>
          ))}
      </Part>
      {children}
    </dl>
  );
}
