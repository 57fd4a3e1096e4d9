import { Check } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { CheckboxButton, CheckboxField } from 'react-aria-components/Checkbox';
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components/RadioGroup';
import type { Choice } from '../text/language.ts';

interface Choosing<K extends string> {
  label: string;
  value: K;
  choices: Choice<K>[];
  onChange(value: K): void;
}

export function Options({ choices, value }: { choices: Choice[]; value: string }): ReactNode {
  // People may write values of their own, in a workbook for one.
  const all = choices.some((one) => one.value === value) ? choices : [{ value, label: value }, ...choices];
  return all.map((one) => (
    <option key={one.value} value={one.value}>
      {one.label}
    </option>
  ));
}

export function Select<K extends string>({ label, value, choices, onChange }: Choosing<K>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as K)}>
        <Options choices={choices} value={value} />
      </select>
    </div>
  );
}

/** A select that shows its own name while nothing is chosen. */
export function Filter({ label, value, choices, onChange }: Choosing<string>): ReactNode {
  return (
    <select
      className="filter"
      aria-label={label}
      data-active={value !== '' || undefined}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <Options choices={[{ value: '', label }, ...choices]} value={value} />
    </select>
  );
}

/** A few choices side by side, each with a line that explains it. */
export function ChoiceCards<K extends string>(
  props: Omit<Choosing<K>, 'choices'> & { choices: (Choice<K> & { hint: string })[] },
): ReactNode {
  return (
    <RadioGroup className="field" value={props.value} onChange={(value) => props.onChange(value as K)}>
      <Label>{props.label}</Label>
      <div className="choice-cards">
        {props.choices.map(({ value, label, hint }) => (
          <RadioField key={value} value={value}>
            <RadioButton className="choice-card">
              <strong>{label}</strong>
              <span>{hint}</span>
            </RadioButton>
          </RadioField>
        ))}
      </div>
    </RadioGroup>
  );
}

export function Checkbox(props: {
  label: string;
  hint?: string;
  isSelected: boolean;
  onChange(isSelected: boolean): void;
}): ReactNode {
  return (
    <CheckboxField isSelected={props.isSelected} onChange={props.onChange}>
      <CheckboxButton className="checkbox">
        <span className="tick">
          <Check />
        </span>
        <span>
          {props.label}
          {props.hint && <small>{props.hint}</small>}
        </span>
      </CheckboxButton>
    </CheckboxField>
  );
}
