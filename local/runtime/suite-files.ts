import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FORMATS } from '../../shared/domain/choices.ts';
import type { Suite } from '../../shared/domain/suite.ts';
import { isFileOf, REPORT_NAMES } from '../../shared/exporters/export-names.ts';
import { exportFormat } from '../../shared/exporters/export-suite.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { SUITE_FILE } from './output-folder.ts';

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

function suiteIn(folder: string): Promise<Suite | undefined> {
  return readFile(join(folder, SUITE_FILE))
    .then((bytes) => readSuiteFile(SUITE_FILE, bytes))
    .catch(() => undefined);
}

/** The files that belong to the suite in a folder. Beside another program's suite.json, none does. */
export async function filesOfSuiteIn(folder: string): Promise<string[]> {
  const suite = await suiteIn(folder);
  if (!suite) {
    return [];
  }
  const names = await namesIn(folder);
  const exports = names.filter((name) => isFileOf(FORMATS, name) || REPORT_NAMES.includes(name));
  // A team may keep its own files in `features/`, so only the suite can say which are its.
  const features = names.includes('features') ? await exportFormat(suite, 'gherkin') : [];
  return [...exports, ...features.map(({ name }) => name)];
}
