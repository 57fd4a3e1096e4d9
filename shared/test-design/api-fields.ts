import type { Field } from '../domain/section.ts';

/** A parameter or body field of an API operation, as the OpenAPI reader words it. */
export interface ApiField {
  place: string;
  name: string;
  type: string;
  required: boolean;
  /** The rest of its description, such as "minimum 1" and "format date". */
  rules: string[];
}

const FIELD_NAME = /^(query|path|header|cookie|body|form)(?: (?:parameter|field) (.+))?$/;

export function apiFieldOf({ name, value }: Field): ApiField | undefined {
  const [, place, ownName] = FIELD_NAME.exec(name) ?? [];
  if (!place) {
    return undefined;
  }
  const [type = '', ...rules] = (value.split('; description: ')[0] ?? '').split('; ');
  return { place, name: ownName ?? place, type, required: rules.includes('required'), rules };
}

/** What follows a rule's opening words: "date" for "format". */
export function ruleValue({ rules }: ApiField, opening: string): string | undefined {
  return rules.find((rule) => rule.startsWith(`${opening} `))?.slice(opening.length + 1);
}
