import { traceRequirements } from '../../domain/coverage.ts';
import type { Language, Localised } from '../../domain/options.ts';
import type { Location } from '../../domain/requirement.ts';
import { fullText } from '../../domain/section.ts';
import type { Suite } from '../../domain/suite.ts';
import { HEADINGS } from '../headings.ts';
import { COVERAGE_NAMES, PART_NAMES } from '../names.ts';
import { type Cell, type ColumnSpec, columnsOf, type Table, type Tone, toneOf } from './table.ts';

type Coverage = keyof typeof COVERAGE_NAMES;

const PAGE: Localised<(page: number) => string> = {
  en: (page) => `page ${page}`,
  zh: (page) => `第 ${page} 页`,
};
const FROM_PICTURE: Localised = { en: 'read from a picture', zh: '识别自图片' };
const IN_LIBRARY: Localised = { en: ' (library)', zh: '（用例库）' };
const TONES: Partial<Record<Coverage, Tone>> = { covered: 'good', 'not-testable': 'muted', failed: 'bad' };

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function describeLocation(
  { file, heading, page, seconds, picture }: Location,
  language: Language,
): string {
  const parts = [
    file,
    heading,
    page === undefined ? undefined : PAGE[language](page),
    seconds === undefined ? undefined : clock(seconds),
    picture ? FROM_PICTURE[language] : undefined,
  ];
  return parts.filter(Boolean).join(' · ');
}

function coverageCell(status: Coverage, language: Language): Cell {
  return { value: COVERAGE_NAMES[status][language], tone: TONES[status] ?? 'warning' };
}

export function traceabilityTable(suite: Suite): Table {
  const { language } = suite;
  const columns: ColumnSpec[] = [
    ['id', 15],
    ['requirement', 70],
    ['source', 30],
    ['status', 16],
    ['caseIds', 30],
    ['reason', 34],
  ];
  const rows = traceRequirements(suite).map(
    ({ requirement, status, reason = '', caseIds, libraryCaseIds }) => [
      requirement.id,
      fullText(requirement),
      describeLocation(requirement.source, language),
      coverageCell(status, language),
      [...caseIds, ...new Set(libraryCaseIds.map((id) => id + IN_LIBRARY[language]))].join(', '),
      reason,
    ],
  );
  return { name: HEADINGS.traceability[language], columns: columnsOf(columns, language), rows };
}

/** The requirements that have no case. */
export function gapsTable(suite: Suite): Table {
  const table = traceabilityTable(suite);
  return { ...table, rows: table.rows.filter((row) => !row.some((cell) => toneOf(cell) === 'good')) };
}

export function accountTable({ account, language }: Suite): Table {
  const columns: ColumnSpec[] = [
    ['kind', 10],
    ['title', 44],
    ['source', 44],
    ['status', 18],
    ['reason', 54],
  ];
  return {
    name: HEADINGS.account[language],
    columns: columnsOf(columns, language),
    rows: account.map(({ kind, title, source, status, reason = '' }) => [
      PART_NAMES[kind][language],
      title,
      describeLocation(source, language),
      coverageCell(status, language),
      reason,
    ]),
  };
}
