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

const SPELLINGS = Object.entries(STEP_KEYWORDS).flatMap(([keyword, spellings]) =>
  Object.values(spellings).map((spelling) => ({ keyword: keyword as StepKeyword, spelling })),
);

export function withKeyword(keyword: StepKeyword, text: string, language: Language): string {
  return STEP_KEYWORDS[keyword][language] + text;
}

/** Parts a step's action into its keyword, if it opens with one, and the rest. */
export function splitKeyword(action: string): { keyword?: StepKeyword; text: string } {
  const found = SPELLINGS.find(({ spelling }) => action.startsWith(spelling));
  return found
    ? { keyword: found.keyword, text: action.slice(found.spelling.length).trim() }
    : { text: action };
}
