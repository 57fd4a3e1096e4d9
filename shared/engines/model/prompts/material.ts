import type { Requirement } from '../../../domain/requirement.ts';
import type { Issue } from '../../../domain/review.ts';
import { fullText } from '../../../domain/section.ts';
import type { CaseStep, Draft } from '../../../domain/test-case.ts';
import type { Brief, ExistingCase } from '../../engine.ts';

const TAGS = [
  'background',
  'passages',
  'requirements',
  'obligations',
  'cases',
  'unchanged',
  'skipped',
  'formerly',
  'issues',
  'pairs',
  'suspects',
  'pictures',
  'focus',
] as const;
type Tag = (typeof TAGS)[number];

const OWN_TAG = new RegExp(`<(?=\\s*/?\\s*(?:${TAGS.join('|')})\\s*>)`, 'gi');

/** Fences material off from our instructions. Text inside can neither close the fence nor open another. */
export function tagged(tag: Tag, entries: string[]): string {
  const body = entries.filter(Boolean).join('\n');
  return body && `<${tag}>\n${body.replace(OWN_TAG, '‹')}\n</${tag}>`;
}

export function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Later lines are indented, so that only an entry's own id ever starts a line. */
export function entry(id: string, text: string): string {
  return `[${id}] ${text.replaceAll('\n', '\n ')}`;
}

/** Entries under a line for each change of heading. */
export function underHeadings(entries: { heading: string; line: string }[]): string[] {
  return entries.map(({ heading, line }, index) =>
    heading && heading !== entries[index - 1]?.heading ? `# ${heading}\n${line}` : line,
  );
}

export function showRequirements(requirements: Requirement[]): string {
  const entries = requirements.map((requirement) => ({
    heading: requirement.source.heading ?? '',
    line: entry(requirement.id, fullText(requirement)),
  }));
  return tagged('requirements', underHeadings(entries));
}

/** What a reader of the section would know besides its requirements. */
export function backgroundOf({ section, context }: Brief, requirements: Requirement[]): string {
  const quoted = new Set(requirements.map(({ text }) => text));
  const rest = section.passages.filter(({ kind, text }) => kind !== 'picture' && !quoted.has(text));
  return [context, ...rest.map(fullText)].filter(Boolean).join('\n');
}

export function showSection(brief: Brief, requirements: Requirement[]): string {
  return paragraphs(
    tagged('background', [backgroundOf(brief, requirements)]),
    showRequirements(requirements),
  );
}

function showStep({ action, data, expected }: CaseStep, index: number): string {
  return `${index + 1}. ${action}${data ? ` | data: ${data}` : ''}${expected ? ` => ${expected}` : ''}`;
}

function bodyOf({ preconditions, steps, expectedResult }: ExistingCase): string[] {
  return [`pre: ${preconditions}`, ...steps.map(showStep), `result: ${expectedResult}`];
}

export function showExistingCase(id: string, existing: ExistingCase): string {
  return entry(id, [existing.title, ...bodyOf(existing)].join('\n'));
}

export function showCase(draft: Draft): string {
  const lines = [
    `${draft.title} (${draft.requirementIds.join(', ')}; ${draft.priority} ${draft.type}; auto ${draft.automated})`,
    ...bodyOf(draft),
    ...(draft.examples ?? []).map((row) => `| ${row.join(' | ')} |`),
    ...draft.assumptions.map((assumption) => `assumes: ${assumption}`),
  ];
  return entry(draft.id, lines.join('\n'));
}

export function showTitle(draft: Draft): string {
  return entry(draft.id, draft.title);
}

export function showIssue({ target, item, text }: Issue): string {
  return entry(target, `${item}: ${text}`);
}
