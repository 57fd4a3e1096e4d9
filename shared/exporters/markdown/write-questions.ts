import type { Localised } from '../../domain/options.ts';
import type { Suite } from '../../domain/suite.ts';
import { type ExportFile, textFile } from '../export-file.ts';
import { HEADINGS } from '../headings.ts';
import { QUESTION_NAMES } from '../names.ts';
import { locatedQuestions, NO_QUESTIONS } from '../tables/questions.ts';
import { heading, inline, page } from './syntax.ts';
import { noticeBlocks } from './write-reports.ts';

const INTRODUCTION: Localised = {
  en: 'These came up while writing test cases. Each answer settles what a test should expect.',
  zh: '以下问题在编写测试用例时发现，答复将决定相关用例的预期结果。',
};

/** Each question under a heading of the given level, followed by `after`. */
export function questionBlocks(suite: Suite, level: number, after = ''): string[] {
  const { language } = suite;
  if (suite.questions.length === 0) {
    return [NO_QUESTIONS[language]];
  }
  return locatedQuestions(suite).flatMap(({ kind, requirementIds, text, quote, where }, index) => {
    const title = [`Q${index + 1}`, QUESTION_NAMES[kind][language], requirementIds.join(', ')];
    const citation = [inline(quote), where && `— ${inline(where)}`].filter(Boolean);
    return [
      heading(level, title.filter(Boolean).join(' · ')),
      inline(text),
      citation.map((line) => `> ${line}`).join('\n>\n'),
      after,
    ];
  });
}

/** The questions on their own, to send to the specification's author. */
export function writeQuestions(suite: Suite): ExportFile[] {
  const { language } = suite;
  const text = page([
    heading(1, `${HEADINGS.questions[language]} · ${suite.title}`),
    ...(suite.status === 'partial' ? noticeBlocks(suite).slice(0, 1) : []),
    suite.questions.length > 0 ? INTRODUCTION[language] : '',
    ...questionBlocks(suite, 2, `**${HEADINGS.answer[language]}**`),
  ]);
  return [textFile('questions.md', 'text/markdown', text)];
}
