import type { CaseStep } from '../../domain/test-case.ts';
import { type CaseField, type CaseHeader, isRowPerStep } from '../../exporters/case-headers.ts';
import { readNumbered } from '../../exporters/text/numbered.ts';
import { type FoundCase, readNotes } from './found-case.ts';
import { pairedSteps } from './paired-steps.ts';

type Row = Record<CaseField, string> & { others: [string, string][] };

interface Group {
  rows: [Row, ...Row[]];
  /** The last section row above it. */
  section: string;
}

/** A case's later rows leave these empty, or repeat them as merged cells do. */
const CASE_FIELDS: CaseField[] = [
  'id',
  'title',
  'folder',
  'module',
  'feature',
  'preconditions',
  'description',
];
const SCRIPT_FIELDS: CaseField[] = ['stepAction', 'steps', 'data', 'stepExpected', 'expected'];
const ZENTAO_MODULE_NUMBER = /[(（]#\d+[)）]$/;

function rowOf(cells: string[], { columns, names, others }: CaseHeader): Row {
  const row = { others: others.map((column) => [names[column] ?? '', cells[column] ?? '']) } as Row;
  for (const [field, column] of Object.entries(columns)) {
    row[field as CaseField] = cells[column]?.trim() ?? '';
  }
  return row;
}

/** A heading among the cases: one text, merged across the row or alone in a column before the title. */
function sectionIn(cells: string[], { columns }: CaseHeader): string | undefined {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  const column = cells.findIndex((cell) => cell.trim() !== '');
  const isStep = SCRIPT_FIELDS.some((field) => columns[field] === column);
  const alone = filled.length === 1 && column < (columns.title ?? 0) && !isStep;
  return alone || (filled.length > 1 && new Set(filled).size === 1) ? filled[0] : undefined;
}

function continues({ rows }: Group, row: Row): boolean {
  const [first] = rows;
  if (!row.title) {
    return !row.id || row.id === first.id;
  }
  // Two cases may share a title, so a row that repeats one needs a further sign.
  const step = Number(row.stepNumber) || readNumbered(row.steps || row.stepAction || '')[0]?.number || 0;
  const sameCase = CASE_FIELDS.every((field) => !row[field] || row[field] === first[field]);
  const sameId = Boolean(row.id) || (Boolean(row.rowNumber) && row.rowNumber === first.rowNumber);
  return sameCase && (sameId || step > 1);
}

function groupsOf(rows: string[][], header: CaseHeader): Group[] {
  const groups: Group[] = [];
  const headerRow = rowOf(header.names, header);
  let section = '';
  for (const cells of rows.slice(header.row + 1)) {
    const row = rowOf(cells, header);
    const heading = sectionIn(cells, header);
    const isHeader = row.title === headerRow.title && row.expected === headerRow.expected;
    section = heading ?? section;
    if (heading || isHeader || !(row.title || SCRIPT_FIELDS.some((field) => row[field]))) {
      continue;
    }
    const group = groups.at(-1);
    if (group && continues(group, row)) {
      group.rows.push(row);
    } else {
      groups.push({ rows: [row], section });
    }
  }
  return groups;
}

function scriptOf({ rows }: Group, header: CaseHeader): Pick<FoundCase, 'steps' | 'expectedResult'> {
  const [first] = rows;
  const cells = rows
    .filter((row) => SCRIPT_FIELDS.some((field) => row[field]))
    .map(({ stepAction, steps, data, stepExpected, expected }) => ({
      actions: stepAction || steps || '',
      data,
      expected: stepExpected || (stepAction && header.columns.stepExpected !== undefined ? '' : expected),
    }));
  const isOurs = readNotes(first.description).id ?? readNotes(first.preconditions).id;
  const isOneStep = isRowPerStep(header) && (isOurs || first.stepNumber);
  if (cells.length <= 1 && !isOneStep) {
    const { steps, expectedResult } = pairedSteps(cells[0] ?? { actions: '' });
    return {
      steps,
      expectedResult: expectedResult || (first.stepAction && first.stepExpected && first.expected),
    };
  }
  const steps = cells.flatMap(({ actions, data, expected }): CaseStep[] => {
    const paired = pairedSteps({ actions, data, expected });
    return isRowPerStep(header) || paired.steps.length === 0
      ? [{ action: actions, data, expected }]
      : paired.steps.with(-1, withResult(paired));
  });
  return { steps, expectedResult: header.columns.stepExpected === undefined ? '' : first.expected };
}

function withResult({ steps, expectedResult }: ReturnType<typeof pairedSteps>): CaseStep {
  const last = steps.at(-1);
  return { action: '', ...last, expected: last?.expected || expectedResult };
}

function folderOf({ rows: [{ folder, module, feature }], section }: Group): string[] {
  const path = (folder ?? '').replace(ZENTAO_MODULE_NUMBER, '').split(/ > |[/\\]/);
  return folder ? [...path, feature ?? ''] : [module || section, feature ?? ''];
}

/** A sheet with a row for each case or for each step: a team's own, or a CSV layout of a test manager. */
export function readPlainSheet(rows: string[][], header: CaseHeader): FoundCase[] {
  return groupsOf(rows, header).map((group) => {
    const [first] = group.rows;
    const script = scriptOf(group, header);
    const others = new Map(group.rows.flatMap((row) => row.others).map((other) => [other.join(':'), other]));
    return {
      ...first,
      ...script,
      externalId: first.id,
      folder: folderOf(group),
      title: first.title || first.id || script.steps[0]?.action || first.expected || first.data,
      others: [...others.values()],
    };
  });
}
