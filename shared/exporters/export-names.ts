import type { Format } from '../domain/options.ts';

/** Gherkin is missing, since its files are named after a suite's modules. */
const NAMES: Record<Exclude<Format, 'gherkin'>, RegExp> = {
  json: /^suite\.json$/,
  xlsx: /^test-cases\.xlsx$/,
  md: /^test-cases\.md$/,
  xmind: /^test-cases\.xmind$/,
  questions: /^questions\.md$/,
  testlink: /^testlink(-\d+)?\.xml$/,
  testrail: /^testrail\.csv$/,
  xray: /^xray\.csv$/,
  zephyr: /^zephyr\.csv$/,
  qase: /^qase\.csv$/,
  azure: /^azure\.csv$/,
  zentao: /^zentao\.csv$/,
};

/** The reports that come unasked. */
export const REPORT_NAMES = ['changes.md', 'coverage.md'];

/** Whether one of these formats writes a file of this name. */
export function isFileOf(formats: readonly Format[], name: string): boolean {
  return formats.some((format) => format !== 'gherkin' && NAMES[format].test(name));
}
