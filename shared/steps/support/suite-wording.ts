import { countSuite, type SuiteCounts } from '../../domain/coverage.ts';
import { groupBy } from '../../domain/group-by.ts';
import type { Language, Localised } from '../../domain/options.ts';
import type { Question, Requirement } from '../../domain/requirement.ts';
import type { Suite } from '../../domain/suite.ts';
import type { Draft } from '../../domain/test-case.ts';

const COUNTS: Localised<(counts: SuiteCounts) => string> = {
  en: ({ ready, covered, testable }) =>
    `Cases: ${ready}, covering ${covered} of ${testable} testable requirements.`,
  zh: ({ ready, covered, testable }) => `共 ${ready} 条用例,覆盖 ${testable} 条可测需求中的 ${covered} 条。`,
};
const BY_RULES: Localised = {
  en: 'The rules engine drafted them from the wording of the specification; no model wrote or reviewed them.',
  zh: '用例由规则引擎根据规格的措辞生成,未经模型编写或评审。',
};
const CONFIRM: Localised<(assumptions: string[]) => string> = {
  en: (assumptions) =>
    `The cases assume what the specification does not say. Is this right? ${assumptions.join(' | ')}`,
  zh: (assumptions) => `用例假设了规格未说明的内容,请确认:${assumptions.join(' | ')}`,
};

type Summarisable = Pick<Suite, 'requirements' | 'cases' | 'dropped' | 'questions' | 'engine' | 'language'>;

export function summaryOf(suite: Summarisable, overview: string): string {
  const { engine, language } = suite;
  const sentences = [overview, COUNTS[language](countSuite(suite)), engine === 'rules' && BY_RULES[language]];
  return sentences.filter(Boolean).join(' ');
}

/** One question for each requirement whose cases assume something, so that the author gets a few and not dozens. */
export function assumptionQuestions(
  drafts: Draft[],
  requirements: Requirement[],
  language: Language,
): Question[] {
  const assuming = groupBy(
    drafts.filter(({ assumptions }) => assumptions.length > 0),
    ({ requirementIds }) => requirementIds[0],
  );
  return requirements.flatMap(({ id, text }) => {
    const assumptions = [...new Set(assuming.get(id)?.flatMap((draft) => draft.assumptions))];
    const question = CONFIRM[language](assumptions);
    return assumptions.length > 0
      ? [{ kind: 'assumption', requirementIds: [id], text: question, quote: text }]
      : [];
  });
}
