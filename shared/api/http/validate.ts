import type { z } from 'zod';
import { InputError } from '../../domain/errors.ts';

const ISSUES_SHOWN = 5;
const ISSUE_LENGTH = 200;

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const place = path.map(String).join('.');
  return (place ? `${place}: ${message}` : message).slice(0, ISSUE_LENGTH);
}

/** Throws an InputError that names each wrong field of `what`. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) {
    const issues = parsed.error.issues.slice(0, ISSUES_SHOWN).map(describeIssue);
    throw new InputError(`${what} is not valid. ${issues.join('; ')}.`);
  }
  return parsed.data;
}
