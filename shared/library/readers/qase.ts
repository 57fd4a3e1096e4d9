import { z } from 'zod';
import type { FoundCase } from './found-case.ts';

type Row = Partial<Record<string, string>>;

/** A step's number, such as "2." or, nested, "2.1.", opens its line. */
const STEP = /^\s*\d+(?:\.\d+)*\.(?: |$)/m;

function unquoted(text: string): string {
  try {
    return z.string().parse(JSON.parse(text));
  } catch {
    // Gherkin steps are not quoted.
    return text.trim();
  }
}

function stepTexts(cell = ''): string[] {
  const [above = '', ...items] = cell.split(STEP);
  return (above.trim() ? [above, ...items] : items).map(unquoted);
}

function folderOf(row: Row, suites: Map<string | undefined, Row>): string[] {
  const path = new Set([row]);
  // A set is walked to its growing end, and takes no suite twice, so a circle of parents ends too.
  for (const { suite_parent_id } of path) {
    const parent = suite_parent_id ? suites.get(suite_parent_id) : undefined;
    if (parent) {
      path.add(parent);
    }
  }
  return [...path].reverse().map(({ suite }) => suite ?? '');
}

function caseOf(row: Row, suites: Map<string | undefined, Row>): FoundCase {
  const [results, data] = [stepTexts(row.steps_result), stepTexts(row.steps_data)];
  const isCritical = row.priority === 'high' && ['critical', 'blocker'].includes(row.severity ?? '');
  return {
    externalId: row.v2_id ?? row.id,
    folder: folderOf(row, suites),
    title: row.title ?? '',
    description: row.description,
    others: [
      ['Postconditions', row.postconditions ?? ''],
      ['Parameters', row.parameters ?? ''],
    ],
    preconditions: row.preconditions,
    steps: stepTexts(row.steps_actions).map((action, index) => ({
      action,
      data: data[index],
      expected: results[index],
    })),
    priority: isCritical ? 'critical' : row.priority,
    type: row.type,
    automated: row.automation,
    tags: row.tags,
  };
}

function keyOf(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s.-]+/g, '_');
}

export function isQase(names: string[]): boolean {
  return names.some((name) => keyOf(name) === 'steps_actions');
}

/** Rows without a title only declare suites. */
export function readQase(names: string[], body: string[][]): FoundCase[] {
  const keys = names.map(keyOf);
  const rows = body.map((cells): Row => Object.fromEntries(keys.map((key, at) => [key, cells[at]?.trim()])));
  const suites = new Map(rows.map((row) => [row.suite_id, row]));
  return rows
    .filter(({ title, steps_actions }) => title && !isQase([steps_actions ?? '']))
    .map((row) => caseOf(row, suites));
}
