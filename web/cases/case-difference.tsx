import type { ReactNode } from 'react';
import { shownData } from '../../shared/domain/shown-data.ts';
import type { CaseContent, CaseStep } from '../../shared/domain/test-case.ts';
import { AUTOMATION_NAMES, TECHNIQUE_NAMES, TYPE_NAMES } from '../../shared/exporters/names.ts';
import { local, named } from '../text/language.ts';
import { CASE_FIELD_NAMES } from '../text/names.ts';
import { Difference } from '../ui/difference.tsx';
import { Part } from './case-body.tsx';

type Field = keyof typeof CASE_FIELD_NAMES;

function stepText({ action, data, expected }: CaseStep, index: number): string {
  const parts = [
    `${index + 1}. ${action}`,
    data !== undefined && `[${shownData.show(data)}]`,
    expected && `→ ${expected}`,
  ];
  return parts.filter(Boolean).join(' ');
}

function textsOf(content: CaseContent): Record<Field, string> {
  return {
    ...content,
    requirementIds: content.requirementIds.join(', '),
    steps: content.steps.map(stepText).join('\n'),
    examples: (content.examples ?? []).map((row) => row.map(shownData.show).join(' | ')).join('\n'),
    assumptions: content.assumptions.join('\n'),
    type: named(TYPE_NAMES, content.type),
    technique: named(TECHNIQUE_NAMES, content.technique),
    automated: named(AUTOMATION_NAMES, content.automated),
  };
}

/** The fields that differ, word by word. */
export function CaseDifference(props: { before: CaseContent; after: CaseContent }): ReactNode {
  const [before, after] = [textsOf(props.before), textsOf(props.after)];
  const changed = (Object.keys(CASE_FIELD_NAMES) as Field[]).filter(
    (field) => before[field] !== after[field],
  );
  return (
    <dl className="case-body">
      {changed.map((field) => (
        <Part key={field} name={local(CASE_FIELD_NAMES[field])}>
          <Difference before={before[field]} after={after[field]} />
        </Part>
      ))}
    </dl>
  );
}
