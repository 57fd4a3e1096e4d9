import { InputError } from '../domain/errors.ts';
import type { Format } from '../domain/options.ts';
import type { Suite } from '../domain/suite.ts';
import { type ExportFile, textFile } from './export-file.ts';

type Writer = (suite: Suite) => Promise<ExportFile[]>;

const WRITERS: Partial<Record<Format, Writer>> = {
  json: async (suite) => [textFile('suite.json', 'application/json', `${JSON.stringify(suite, null, 2)}\n`)],
  md: async ({ cases }) => [
    textFile('test-cases.md', 'text/markdown', cases.map(({ id, title }) => `- ${id} ${title}\n`).join('')),
  ],
  xlsx: async ({ cases }) => {
    const workbook = new (await import('exceljs')).default.Workbook();
    workbook
      .addWorksheet('Test Cases')
      .addRows([['ID', 'Title'], ...cases.map(({ id, title }) => [id, title])]);
    const bytes = new Uint8Array(await workbook.xlsx.writeBuffer());
    const contentType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
    return [{ name: 'test-cases.xlsx', bytes, contentType }];
  },
  xmind: async ({ title, cases }) => {
    const { RootTopic, Topic, Workbook } = await import('xmind-generator');
    const root = RootTopic(title).children(cases.map((testCase) => Topic(testCase.title)));
    const bytes = new Uint8Array(await Workbook(root).archive());
    return [{ name: 'test-cases.xmind', bytes, contentType: 'application/octet-stream' }];
  },
};

export async function exportSuite(suite: Suite, formats: Format[]): Promise<ExportFile[]> {
  const files: ExportFile[] = [];
  for (const format of new Set<Format>(['json', ...formats])) {
    const write = WRITERS[format];
    if (!write) {
      throw new InputError(`The ${format} format cannot be written yet.`);
    }
    files.push(...(await write(suite)));
  }
  return files;
}
