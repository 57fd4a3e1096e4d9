// biome-ignore-all lint/suspicious/noArrayIndexKey: steps and cells are known by their place alone.
import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CaseStep } from '../../shared/domain/test-case.ts';
import { local, t } from '../text/language.ts';
import { CASE_FIELD_NAMES } from '../text/names.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { TextField } from '../ui/text-field.tsx';

interface Props<T> {
  value: T[];
  onChange(value: T[]): void;
}

function StepRow({
  value: steps,
  onChange,
  step,
  index,
}: Props<CaseStep> & { step: CaseStep; index: number }): ReactNode {
  const name = t(`Step ${index + 1}`, `步骤 ${index + 1}`);
  const labels = { action: t('Action', '操作'), data: t('Data', '数据'), expected: t('Result', '结果') };
  return (
    <div className="step-fields">
      <span className="id">{index + 1}</span>
      {(['action', 'data', 'expected'] as const).map((field) => (
        <TextField
          key={field}
          aria-label={`${name}: ${labels[field]}`}
          placeholder={labels[field]}
          rows={1}
          value={step[field] ?? ''}
          onChange={(text) =>
            onChange(steps.with(index, { ...step, [field]: field === 'action' ? text : text || undefined }))
          }
        />
      ))}
      <span className="step-buttons">
        <IconButton
          icon={ArrowUp}
          label={`${name}: ${t('Move up', '上移')}`}
          isDisabled={index === 0}
          onPress={() => onChange(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step))}
        />
        <IconButton
          icon={X}
          label={`${name}: ${t('Remove', '移除')}`}
          onPress={() => onChange(steps.toSpliced(index, 1))}
        />
      </span>
    </div>
  );
}

export function StepFields(props: Props<CaseStep>): ReactNode {
  return (
    <fieldset className="field">
      <legend>{local(CASE_FIELD_NAMES.steps)}</legend>
      {props.value.map((step, index) => (
        <StepRow key={index} {...props} step={step} index={index} />
      ))}
      <div>
        <Button look="quiet" icon={Plus} onPress={() => props.onChange([...props.value, { action: '' }])}>
          {t('Add a step', '添加步骤')}
        </Button>
      </div>
    </fieldset>
  );
}

/** A Scenario Outline's table, header first. */
export function ExampleFields({ value: rows, onChange }: Props<string[]>): ReactNode {
  return (
    <fieldset className="field">
      <legend>{local(CASE_FIELD_NAMES.examples)}</legend>
      {rows.map((row, index) => (
        <div key={index} className="example-fields">
          {row.map((cell, column) => (
            <TextField
              key={column}
              aria-label={t(
                `Row ${index + 1}, column ${column + 1}`,
                `第 ${index + 1} 行第 ${column + 1} 列`,
              )}
              rows={1}
              value={cell}
              onChange={(text) => onChange(rows.with(index, row.with(column, text)))}
            />
          ))}
          <IconButton
            icon={X}
            label={t(`Remove row ${index + 1}`, `移除第 ${index + 1} 行`)}
            isDisabled={index === 0}
            onPress={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div>
        <Button look="quiet" icon={Plus} onPress={() => onChange([...rows, (rows[0] ?? []).map(() => '')])}>
          {t('Add a row', '添加一行')}
        </Button>
      </div>
    </fieldset>
  );
}
