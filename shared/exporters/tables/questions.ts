import type { Localised } from '../../domain/options.ts';
import type { Question } from '../../domain/requirement.ts';
import type { Suite } from '../../domain/suite.ts';
import { HEADINGS } from '../headings.ts';
import { QUESTION_NAMES } from '../names.ts';
import { describeLocation } from './coverage.ts';
import { CENTRED, type ColumnSpec, columnsOf, type Table } from './table.ts';

export const NO_QUESTIONS: Localised = {
  en: 'No question was raised about the specification.',
  zh: '没有需要澄清的问题。',
};

/** Each question with the places in the specification that it is about, one to a line. */
export function locatedQuestions({
  questions,
  requirements,
  language,
}: Suite): (Question & { where: string })[] {
  const places = new Map(requirements.map(({ id, source }) => [id, describeLocation(source, language)]));
  return questions.map((question) => {
    const where = new Set(question.requirementIds.flatMap((id) => places.get(id) ?? []));
    return { ...question, where: [...where].join('\n') };
  });
}

export function questionsTable(suite: Suite): Table {
  const { language } = suite;
  const columns: ColumnSpec[] = [
    ['number', 7, CENTRED],
    ['kind', 15],
    ['requirementIds', 16],
    ['question', 52],
    ['quote', 48],
    ['source', 28],
    ['answer', 36, { forPeople: true }],
  ];
  return {
    name: HEADINGS.questions[language],
    columns: columnsOf(columns, language),
    rows: locatedQuestions(suite).map(({ kind, requirementIds, text, quote, where }, index) => [
      index + 1,
      ...[QUESTION_NAMES[kind][language], requirementIds.join(', '), text, quote, where],
    ]),
    whenEmpty: NO_QUESTIONS[language],
  };
}
