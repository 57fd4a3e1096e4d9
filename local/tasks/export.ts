import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../shared/domain/errors.ts';
import type { Format } from '../../shared/domain/options.ts';
import { exportSuite } from '../../shared/exporters/export-suite.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { readUserFile } from '../runtime/local-sources.ts';
import { SUITE_FILE, writeOutputFiles } from '../runtime/output-folder.ts';
import { checkedDestination } from './destination.ts';
import type { Output } from './task.ts';

export interface ExportRequest extends Output {
  /** The path of its suite.json. */
  suite: string;
  formats?: Format[];
  /** The path of a team's own workbook. */
  template?: string;
}

/** An export into the suite's own folder finds these there already, and leaves them. */
const BESIDE_EVERY_EXPORT = [SUITE_FILE, 'changes.md', 'coverage.md'];

/** Returns the paths that it wrote. */
export async function exportTask(outputDir: string, request: ExportRequest): Promise<string[]> {
  const { suite: path, formats = [], out, force } = request;
  if (formats.length === 0 && request.template === undefined) {
    throw new InputError('Say what to write, with --format or --template.');
  }
  const suite = readSuiteFile(path, await readUserFile(path));
  const isOwnFolder = out !== undefined && resolve(out, SUITE_FILE) === resolve(path);
  const output = { out, force: force || isOwnFolder };
  const destination = await checkedDestination(outputDir, suite.sections[0]?.file, output);

  const template =
    request.template === undefined
      ? undefined
      : { name: basename(request.template), bytes: await readUserFile(request.template) };
  const exported = await exportSuite(suite, formats, template);
  const folder = await destination();
  const isThere = (name: string): boolean => existsSync(join(folder, name));
  const isBeside = (name: string): boolean =>
    isOwnFolder && !force && BESIDE_EVERY_EXPORT.includes(name) && isThere(name);
  const files = exported.filter(({ name }) => !isBeside(name));
  // A workbook there may hold edits that have not been read back yet.
  const taken = force ? undefined : files.find(({ name }) => isThere(name));
  if (taken) {
    throw new InputError(
      `${join(folder, taken.name)} already exists. Choose another --out, or pass --force to replace it.`,
    );
  }
  return writeOutputFiles(folder, files);
}
