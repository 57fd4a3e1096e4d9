import type { ReactNode } from 'react';
import type { CaseFields } from '../../shared/domain/edits.ts';
import { AUTOMATION_NAMES, type Names, TECHNIQUE_NAMES, TYPE_NAMES } from '../../shared/exporters/names.ts';
import { choicesOf, local, t } from '../text/language.ts';
import { CASE_FIELD_NAMES, PRIORITY_NAMES } from '../text/names.ts';
import { Select } from '../ui/choice-fields.tsx';
import { TextField } from '../ui/text-field.tsx';
import { ExampleFields, StepFields } from './step-fields.tsx';

export function CaseForm({
  fields,
  onChange,
}: {
  fields: CaseFields;
  onChange(changes: CaseFields): void;
}): ReactNode {
  const text = (
    field: 'title' | 'module' | 'feature' | 'preconditions' | 'expectedResult',
    rows?: number,
  ): ReactNode => (
    <TextField
      label={local(CASE_FIELD_NAMES[field])}
      rows={rows}
      isRequired={field === 'title'}
      autoFocus={field === 'title'}
      value={fields[field] ?? ''}
      onChange={(value) => onChange({ [field]: value })}
    />
  );
  const select = (field: 'priority' | 'type' | 'technique' | 'automated', names: Names): ReactNode => (
    <Select
      label={local(CASE_FIELD_NAMES[field])}
      value={fields[field] ?? ''}
      choices={choicesOf(names)}
      onChange={(value) => onChange({ [field]: value })}
    />
  );
  // An id may hold a comma or a space, so these go one to a line.
  const lines = (field: 'requirementIds' | 'assumptions'): ReactNode => (
    <TextField
      label={local(CASE_FIELD_NAMES[field])}
      description={t('One to a line.', '每行一项。')}
      rows={1}
      value={fields[field]?.join('\n') ?? ''}
      onChange={(value) => onChange({ [field]: value.split('\n') })}
    />
  );
  return (
    <>
      {text('title', 1)}
      {text('preconditions', 1)}
      <StepFields value={fields.steps ?? []} onChange={(steps) => onChange({ steps })} />
      {!!fields.examples?.length && (
        <ExampleFields value={fields.examples} onChange={(examples) => onChange({ examples })} />
      )}
      {text('expectedResult', 2)}
      <div className="columns">
        {select('priority', PRIORITY_NAMES)}
        {select('type', TYPE_NAMES)}
        {select('technique', TECHNIQUE_NAMES)}
        {select('automated', AUTOMATION_NAMES)}
      </div>
      <div className="columns">
        {text('module')}
        {text('feature')}
        {lines('requirementIds')}
      </div>
      {lines('assumptions')}
    </>
  );
}
