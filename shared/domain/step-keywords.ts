import type { Language, Localised } from './options.ts';

/** The words that open a step in the BDD style (Gherkin's own, in both languages) and in the TDD style. */
const STEP_KEYWORDS = {
  given: { en: 'Given ', zh: '假如' },
  when: { en: 'When ', zh: '当' },
  // biome-ignore lint/suspicious/noThenProperty: Gherkin's keyword; this table is never awaited.
  then: { en: 'Then ', zh: '那么' },
  and: { en: 'And ', zh: '而且' },
  but: { en: 'But ', zh: '但是' },
  arrange: { en: 'Arrange: ', zh: '准备:' },
  act: { en: 'Act: ', zh: '执行:' },
  assert: { en: 'Assert: ', zh: '断言:' },
} satisfies Record<string, Localised>;

export type StepKeyword = keyof typeof STEP_KEYWORDS;

export function withKeyword(keyword: StepKeyword, text: string, language: Language): string {
  return STEP_KEYWORDS[keyword][language] + text;
}

/** Parts a step's action into its keyword, if it opens with one, and the rest. */
export function splitKeyword(action: string): { keyword?: StepKeyword; text: string } {
  for (const [keyword, spellings] of Object.entries(STEP_KEYWORDS)) {
    const spelling = Object.values(spellings).find((word) => action.startsWith(word));
    if (spelling) {
      return { keyword: keyword as StepKeyword, text: action.slice(spelling.length).trim() };
    }
  }
  return { text: action };
}
