import type { ReactNode } from 'react';
import { NumberField as AriaNumberField, type NumberFieldProps } from 'react-aria-components/NumberField';
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  type TextFieldProps,
} from 'react-aria-components/TextField';

interface Labelled {
  label?: string;
  description?: string;
  placeholder?: string;
}

function Frame({ label, description, children }: Labelled & { children: ReactNode }): ReactNode {
  return (
    <>
      {label && <Label>{label}</Label>}
      {children}
      {description && <Text slot="description">{description}</Text>}
      <FieldError className="field-error" />
    </>
  );
}

/** With `rows`, it takes several lines. */
export function TextField(props: Labelled & TextFieldProps & { rows?: number }): ReactNode {
  const { label, description, placeholder, rows, ...rest } = props;
  return (
    <AriaTextField {...rest} className="field">
      <Frame label={label} description={description}>
        {rows ? (
          <TextArea placeholder={placeholder} style={{ minHeight: `calc(${rows}lh + 14px)` }} rows={rows} />
        ) : (
          <Input placeholder={placeholder} />
        )}
      </Frame>
    </AriaTextField>
  );
}

export function NumberField({ label, description, ...rest }: Labelled & NumberFieldProps): ReactNode {
  return (
    <AriaNumberField {...rest} className="field">
      <Frame label={label} description={description}>
        <Input />
      </Frame>
    </AriaNumberField>
  );
}
