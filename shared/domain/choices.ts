// Apart from the schemas in options.ts, so that the command line can offer these without loading zod.
export const LANGUAGES = ['en', 'zh'] as const;
export const STYLES = ['procedural', 'bdd', 'tdd'] as const;
export const STAGES = ['requirement', 'development', 'prerelease'] as const;
export const FORMATS = [
  'json',
  'xlsx',
  'md',
  'xmind',
  'questions',
  'gherkin',
  'testrail',
  'xray',
  'zephyr',
  'qase',
  'azure',
  'zentao',
  'testlink',
] as const;

export type Language = (typeof LANGUAGES)[number];
export type Style = (typeof STYLES)[number];
export type Stage = (typeof STAGES)[number];
export type Format = (typeof FORMATS)[number];
