import { shortHash } from '../../domain/hash.ts';
import { lineageOf } from '../../domain/lineage.ts';
import type { Language } from '../../domain/options.ts';
import { FORMAT_VERSION, type Suite } from '../../domain/suite.ts';
import type { TestCase } from '../../domain/test-case.ts';
import { CASE_HEADINGS, type CaseHeading, caseRow } from '../tables/cases.ts';
import { valueIn } from '../tables/table.ts';
import { printable } from '../text/plain.ts';

/** A hidden sheet that remembers what was exported, so that reading back finds just what a person changed. */
export const RECORD_SHEET = '_testgen';

export type Cells = Partial<Record<CaseHeading, string>>;

export interface ExportRecord {
  suiteId: string;
  language: Language;
  /** By case id, a fingerprint of each cell. */
  prints: Map<string, Cells>;
}

/** Blind to what a spreadsheet program changes unasked: line ends, and spaces at a cell's ends. */
export function printOf(text: string): string {
  return shortHash(printable(text).trim(), 8);
}

export function printsOf(testCase: TestCase, language: Language): Cells {
  const prints = caseRow(testCase, language).map((cell) => printOf(String(valueIn(cell))));
  return Object.fromEntries(CASE_HEADINGS.map((heading, index) => [heading, prints[index]]));
}

export function recordRows(suite: Suite): string[][] {
  const { cases, language } = suite;
  return [
    [String(FORMAT_VERSION), lineageOf(suite), language],
    ...cases.map((testCase) => [testCase.id, Object.values(printsOf(testCase, language)).join(' ')]),
  ];
}

export function readRecord([head = [], ...rows]: string[][]): ExportRecord | undefined {
  const [version, suiteId, language] = head;
  if (version !== String(FORMAT_VERSION) || !suiteId) {
    return undefined;
  }
  const prints = rows.map(([id = '', joined = '']): [string, Cells] => {
    const list = joined.split(' ');
    return [id, Object.fromEntries(CASE_HEADINGS.map((heading, index) => [heading, list[index]]))];
  });
  return { suiteId, language: language === 'zh' ? 'zh' : 'en', prints: new Map(prints) };
}
