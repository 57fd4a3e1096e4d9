import type { Format } from '../domain/options.ts';
import type { Suite } from '../domain/suite.ts';
import { type ExportFile, textFile } from './export-file.ts';
import type { CsvFormat } from './test-managers/write-csv.ts';

type Writer = (suite: Suite) => Promise<ExportFile[]>;

function csv(format: CsvFormat): Writer {
  return async (suite) => (await import('./test-managers/write-csv.ts')).writeCsv(suite, format);
}

/** Each writer loads its libraries only when its format is asked for. */
const WRITERS: Record<Format, Writer> = {
  json: async (suite) => [textFile('suite.json', 'application/json', `${JSON.stringify(suite, null, 2)}\n`)],
  xlsx: async (suite) => (await import('./excel/write-excel.ts')).writeExcel(suite),
  md: async (suite) => (await import('./markdown/write-markdown.ts')).writeMarkdown(suite),
  xmind: async (suite) => (await import('./write-xmind.ts')).writeXmind(suite),
  questions: async (suite) => (await import('./markdown/write-questions.ts')).writeQuestions(suite),
  gherkin: async (suite) => (await import('./write-gherkin.ts')).writeGherkin(suite),
  testlink: async (suite) => (await import('./test-managers/write-testlink.ts')).writeTestlink(suite),
  testrail: csv('testrail'),
  xray: csv('xray'),
  zephyr: csv('zephyr'),
  qase: csv('qase'),
  azure: csv('azure'),
  zentao: csv('zentao'),
};

/** suite.json is always among the files. */
export async function exportSuite(suite: Suite, formats: Format[]): Promise<ExportFile[]> {
  const writers = new Map(['json' as const, ...formats].map((format) => [format, WRITERS[format]]));
  const files: ExportFile[] = [];
  for (const write of writers.values()) {
    files.push(...(await write(suite)));
  }
  return files;
}
