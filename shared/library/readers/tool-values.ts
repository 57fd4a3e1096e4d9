import type { Priority } from '../../domain/test-case.ts';
import { TYPE_NAMES, valueNamed } from '../../exporters/names.ts';

/** A bare number counts from 1, as in ZenTao and Azure DevOps. */
const PRIORITY_WORDS: [Priority, RegExp][] = [
  ['P0', /^p ?0|critical|highest|blocker|urgent|最高|紧急|^[01]$/],
  ['P3', /^p ?[34]|low|minor|trivial|低|^[45]$/],
  ['P1', /^p ?1|high|major|高|^2$/],
];

const AUTOMATION_WORDS: [string, RegExp][] = [
  ['No', /^(no|n|false|none|manual|否|手动|手工)$|not.automated/],
  ['Yes', /^(yes|y|true|是|自动|自动化)$|automated$/],
];

const TOOL_TYPES = new Map([
  ['smoke & sanity', 'Smoke'],
  ['安全相关', 'Security'],
]);
/** These say how a case is run, or nothing at all. */
const NOT_A_TYPE = /^(manual|automated|generic|cucumber|other|手动|手工|自动|自动化|其他)$/;

const fold = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

/** Undefined for a middling priority, and for one that we do not know. */
export function priorityOf(word: string): Priority | undefined {
  return PRIORITY_WORDS.find(([, pattern]) => pattern.test(fold(word)))?.[0];
}

export function automationOf(word: string): string | undefined {
  return AUTOMATION_WORDS.find(([, pattern]) => pattern.test(fold(word)))?.[0];
}

/** One of our types where there is one. A team's own type is kept as they wrote it. */
export function typeOf(word: string): string | undefined {
  if (NOT_A_TYPE.test(fold(word))) {
    return undefined;
  }
  return valueNamed(TYPE_NAMES, word) ?? TOOL_TYPES.get(fold(word)) ?? word.trim();
}
