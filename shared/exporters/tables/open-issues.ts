import type { Localised } from '../../domain/options.ts';
import { PERSONA_NAMES } from '../../domain/personas.ts';
import type { Issue } from '../../domain/review.ts';
import { RUBRIC } from '../../domain/rubric.ts';
import type { Suite } from '../../domain/suite.ts';
import { HEADINGS } from '../headings.ts';
import { type Cell, type ColumnSpec, columnsOf, type Table } from './table.ts';

const CODE: Localised = { en: 'Automatic check', zh: '自动检查' };
const NONE: Localised = { en: 'No issue is open.', zh: '没有遗留问题。' };

/** What the personas and the automatic checks still hold against the cases that were delivered. */
export function openIssuesTable({ review, findings, cases, requirements, language }: Suite): Table {
  const modules = new Map([...requirements, ...cases].map(({ id, module }) => [id, module]));
  const rowOf = ({ target, item, text }: Issue, raisedBy: string, section = ''): Cell[] => [
    target,
    modules.get(target) ?? section,
    ...[RUBRIC[item].name[language], text, raisedBy],
  ];
  const fromPersonas = review.sections.flatMap(({ title, rounds, keptRound }) =>
    (rounds.find(({ round }) => round === keptRound)?.reviews ?? []).flatMap(({ persona, issues }) =>
      issues.map((issue) => rowOf(issue, PERSONA_NAMES[persona][language], title)),
    ),
  );
  const columns: ColumnSpec[] = [
    ['target', 22],
    ['module', 28],
    ['item', 22],
    ['issue', 80],
    ['raisedBy', 18],
  ];
  return {
    name: HEADINGS.openIssues[language],
    columns: columnsOf(columns, language),
    rows: [...fromPersonas, ...findings.map((finding) => rowOf(finding, CODE[language]))],
    whenEmpty: NONE[language],
  };
}
