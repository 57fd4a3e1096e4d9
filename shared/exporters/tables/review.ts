import type { Language, Localised } from '../../domain/options.ts';
import { PERSONA_NAMES, PERSONAS } from '../../domain/personas.ts';
import type { Review, Round, SectionReview, SuiteReview } from '../../domain/review.ts';
import {
  DIMENSION_NAMES,
  DIMENSIONS,
  dimensionMax,
  dimensionScore,
  RUBRIC,
  RUBRIC_ITEMS,
} from '../../domain/rubric.ts';
import { meanScore, weightedMean } from '../../domain/scoring.ts';
import type { Suite } from '../../domain/suite.ts';
import { HEADINGS } from '../headings.ts';
import { inLanguage, type Names, STOP_NAMES } from '../names.ts';
import { CENTRED, type Cell, type Column, columnsOf, type Table, toned } from './table.ts';

export const REVIEW_WORDS = {
  wholeSuite: { en: 'Whole suite', zh: '全部用例' },
  delivered: { en: 'Delivered', zh: '交付版本' },
  allPersonas: { en: 'All personas', zh: '全部角色' },
  passed: { en: 'Passed', zh: '通过' },
  notPassed: { en: 'Not passed', zh: '未通过' },
  threshold: { en: 'threshold', zh: '阈值' },
  kept: { en: 'This round was delivered', zh: '交付的是本轮用例' },
  weakest: { en: 'Weakest section', zh: '最弱章节' },
  notApplicable: { en: 'Not applicable', zh: '不适用' },
  missing: { en: 'No review', zh: '未给出评审' },
  notReviewed: { en: 'No model reviewed this suite.', zh: '本用例集未经模型评审。' },
} satisfies Names;

interface Measure {
  name: Localised;
  max: number;
  of(review: Review): number | null;
}

const BY_DIMENSION: Measure[] = [
  { name: HEADINGS.score, max: 100, of: ({ total }) => total },
  ...DIMENSIONS.map((dimension) => ({
    name: DIMENSION_NAMES[dimension],
    max: dimensionMax(dimension),
    of: ({ scores }: Review) => dimensionScore(scores, dimension),
  })),
];
const BY_ITEM: Measure[] = RUBRIC_ITEMS.map((item) => ({
  ...RUBRIC[item],
  of: ({ scores }) => scores[item] ?? null,
}));

/** One line of the table: the reviews whose scores it averages, section by section. */
interface Line {
  labels: [section: string, round: string | number, persona: string];
  reviews: { reviews: Review[]; weight: number }[];
  notes?: string[];
  stressed?: boolean;
}

export function verdictText({ passed, threshold }: SuiteReview, language: Language): string {
  const words = inLanguage(REVIEW_WORDS, language);
  return `${passed ? words.passed : words.notPassed} · ${words.threshold} ${threshold}`;
}

/** The suite with each section at the given round, or at its last if it had stopped by then. */
function suiteLines({ review, language }: Suite, round?: number): Line[] {
  const words = inLanguage(REVIEW_WORDS, language);
  const all = review.sections.map(({ rounds, keptRound, requirements }) => ({
    reviews: rounds.findLast((candidate) => candidate.round <= (round ?? keptRound))?.reviews ?? [],
    weight: requirements,
  }));
  const when = round ?? words.delivered;
  const notes = round ? [] : [verdictText(review, language)];
  return [
    { labels: [words.wholeSuite, when, words.allPersonas], reviews: all, notes, stressed: true },
    ...PERSONAS.map(
      (persona): Line => ({
        labels: [words.wholeSuite, when, PERSONA_NAMES[persona][language]],
        reviews: all.map(({ reviews, weight }) => ({
          reviews: reviews.filter((one) => one.persona === persona),
          weight,
        })),
      }),
    ),
  ];
}

function verdictNotes({ review, language }: Suite, section: SectionReview): string[] {
  const words = inLanguage(REVIEW_WORDS, language);
  return [
    ...(section.sectionId === review.weakestSection?.sectionId ? [words.weakest] : []),
    words.kept,
    section.passed ? words.passed : words.notPassed,
    STOP_NAMES[section.stop][language],
  ];
}

function roundLines(suite: Suite, section: SectionReview, { round, reviews, missing }: Round): Line[] {
  const { language } = suite;
  const words = inLanguage(REVIEW_WORDS, language);
  const kept = round === section.keptRound;
  const line = (who: string, counted: Review[], notes: string[]): Line => ({
    labels: [section.title, round, who],
    reviews: [{ reviews: counted, weight: 1 }],
    notes,
  });
  const skipped = ({ notApplicable }: Review): string[] =>
    notApplicable.map(
      ({ item, reason }) => `${words.notApplicable}: ${RUBRIC[item].name[language]} (${reason})`,
    );
  return [
    { ...line(words.allPersonas, reviews, kept ? verdictNotes(suite, section) : []), stressed: kept },
    ...reviews.map((review) => line(PERSONA_NAMES[review.persona][language], [review], skipped(review))),
    ...missing.map(({ persona, reason }) =>
      line(PERSONA_NAMES[persona][language], [], [`${words.missing}: ${reason}`]),
    ),
  ];
}

function rowOf({ labels, reviews, notes = [], stressed }: Line, measures: Measure[]): Cell[] {
  const scores = measures.map(({ of }) =>
    weightedMean(reviews.map(({ reviews: given, weight }) => ({ value: meanScore(given.map(of)), weight }))),
  );
  const row = [...labels, ...scores.map((score) => score ?? '–'), notes.join(' · ')];
  return stressed ? toned(row, 'strong') : row;
}

function tableOf({ review, language }: Suite, lines: Line[], measures: Measure[]): Table {
  const scoreColumn = ({ name, max }: Measure): Column => ({
    header: `${name[language]} (${max})`,
    width: 13,
    ...CENTRED,
  });
  const labelColumns = columnsOf(
    [
      ['section', 28],
      ['round', 10, CENTRED],
      ['persona', 17],
    ],
    language,
  );
  return {
    name: HEADINGS.review[language],
    columns: [...labelColumns, ...measures.map(scoreColumn), ...columnsOf([['notes', 50]], language)],
    rows: review.sections.length === 0 ? [] : lines.map((line) => rowOf(line, measures)),
    whenEmpty: REVIEW_WORDS.notReviewed[language],
  };
}

function linesOf(suite: Suite): { whole: Line[]; sections: Line[] } {
  const { rounds, sections } = suite.review;
  return {
    whole: [...suiteLines(suite), ...rounds.flatMap(({ round }) => suiteLines(suite, round))],
    sections: sections.flatMap((section) =>
      section.rounds.flatMap((round) => roundLines(suite, section, round)),
    ),
  };
}

/** Every sub-score of every persona in every round, for the suite and for each section. */
export function reviewTable(suite: Suite): Table {
  const { whole, sections } = linesOf(suite);
  return tableOf(suite, [...whole, ...sections], [...BY_DIMENSION, ...BY_ITEM]);
}

/** What fits on a page: dimensions only, and of each section only the round that was delivered. */
export function briefReviewTable(suite: Suite): Table {
  const { whole, sections } = linesOf(suite);
  return tableOf(suite, [...whole, ...sections.filter(({ stressed }) => stressed)], BY_DIMENSION);
}
