import type { Language, Localised } from '../../domain/options.ts';
import { escapeLaterLines, escapeLine, unescapeLine } from './line-escape.ts';

/** What a format has no column for travels inside another cell, on a line that opens with one of these. */
const LABELS = {
  preconditions: { en: 'Preconditions', zh: '前置条件' },
  data: { en: 'Data', zh: '数据' },
  expected: { en: 'Expected', zh: '预期' },
  expectedResult: { en: 'Expected result', zh: '预期结果' },
  examples: { en: 'Examples', zh: '示例' },
  assumptions: { en: 'Assumptions', zh: '假设' },
  title: { en: 'Full title', zh: '完整标题' },
  module: { en: 'Module', zh: '模块' },
  feature: { en: 'Feature', zh: '功能点' },
  id: { en: 'Case ID', zh: '用例编号' },
  requirements: { en: 'Requirements', zh: '关联需求' },
} satisfies Record<string, Localised>;

export type Label = keyof typeof LABELS;
export type Labelled = Partial<Record<Label, string>>;

const ALL_LABELS = Object.keys(LABELS) as Label[];

export const COLON: Localised = { en: ': ', zh: '：' };
const BY_SPELLING = new Map(
  ALL_LABELS.flatMap((label) => Object.values(LABELS[label]).map((word) => [word.toLowerCase(), label])),
);
const LABEL = new RegExp(`^\\s*(${[...BY_SPELLING.keys()].join('|')})[:：] ?`, 'i');

export function labelText(label: Label, language: Language): string {
  return LABELS[label][language] + COLON[language];
}

/** `lead`, then a labelled line for each field that is defined. */
export function writeLabelled(lead: string, fields: Labelled, language: Language, indent = ''): string {
  const lines = lead === '' ? [] : lead.split('\n').map((line) => escapeLine(line, LABEL));
  for (const [label, value] of Object.entries(fields)) {
    if (value !== undefined) {
      lines.push(indent + labelText(label as Label, language) + escapeLaterLines(value, LABEL));
    }
  }
  return lines.join('\n');
}

function labelAt(lines: string[], index: number): { label: Label; rest: string } | undefined {
  const [marker = '', spelling = ''] = LABEL.exec(lines[index] ?? '') ?? [];
  const label = BY_SPELLING.get(spelling.toLowerCase());
  const rest = lines[index]?.slice(marker.length) ?? '';
  const isProse = label === 'examples' && !(rest.trim() === '' && /^\s*\|/.test(lines[index + 1] ?? ''));
  return label && !isProse ? { label, rest } : undefined;
}

/** The inverse of writeLabelled. Lines under any label but the `wanted` ones stay in the text as they are. */
export function readLabelled(text: string, wanted: Label[]): Labelled & { lead: string } {
  const lines = text.split('\n');
  const parts = new Map<Label | 'lead', string[]>();
  let current: Label | 'lead' = 'lead';
  for (const [index, line] of lines.entries()) {
    const found = labelAt(lines, index);
    const opens = found !== undefined && wanted.includes(found.label);
    if (opens) {
      current = found.label;
    }
    const part = parts.get(current) ?? [];
    part.push(opens ? found.rest : unescapeLine(line, LABEL));
    parts.set(current, part);
  }
  return { lead: '', ...Object.fromEntries([...parts].map(([key, part]) => [key, part.join('\n').trim()])) };
}

/** The rest of a text that opens with the label. */
export function textAfterLabel(text: string, label: Label): string | undefined {
  const [marker = '', spelling = ''] = LABEL.exec(text) ?? [];
  return BY_SPELLING.get(spelling.toLowerCase()) === label ? text.slice(marker.length) : undefined;
}
