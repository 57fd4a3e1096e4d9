import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FORMATS } from '../../shared/domain/choices.ts';
import { isFileOf, REPORT_NAMES } from '../../shared/exporters/export-names.ts';
import { exportFormat } from '../../shared/exporters/export-suite.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { SUITE_FILE } from './output-folder.ts';

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

/** A team may keep its own files in `features/`, so only the suite can say which are its. */
async function featureFilesOf(folder: string): Promise<string[]> {
  try {
    const suite = readSuiteFile(SUITE_FILE, await readFile(join(folder, SUITE_FILE)));
    return (await exportFormat(suite, 'gherkin')).map(({ name }) => name);
  } catch {
    return [];
  }
}

/** The files that belong to the suite in a folder, if it holds one. */
export async function filesOfSuiteIn(folder: string): Promise<string[]> {
  const names = await namesIn(folder);
  if (!names.includes(SUITE_FILE)) {
    return [];
  }
  const exports = names.filter((name) => isFileOf(FORMATS, name) || REPORT_NAMES.includes(name));
  return names.includes('features') ? [...exports, ...(await featureFilesOf(folder))] : exports;
}
