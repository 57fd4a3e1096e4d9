import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../shared/domain/errors.ts';
import type { Format } from '../../shared/domain/options.ts';
import { exportSuite } from '../../shared/exporters/export-suite.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { readUserFile } from '../runtime/local-sources.ts';
import {
  checkOutputFolder,
  newOutputFolder,
  SUITE_FILE,
  writeOutputFiles,
} from '../runtime/output-folder.ts';
import { loadSettings } from '../runtime/settings.ts';
import { print } from './terminal.ts';

interface ExportFlags {
  format?: Format[];
  template?: string;
  out?: string;
  force?: boolean;
  config?: string;
}

/** An export into the suite's own folder finds these there already, and leaves them. */
const BESIDE_EVERY_EXPORT = [SUITE_FILE, 'changes.md', 'coverage.md'];

function outputDirOf({ config }: ExportFlags): string {
  return loadSettings({ configPath: config, env: process.env, cwd: process.cwd() }).settings.outputDir;
}

export async function exportFiles(path: string, flags: ExportFlags): Promise<void> {
  if (!flags.format?.length && flags.template === undefined) {
    throw new InputError('Say what to write, with --format or --template.');
  }
  const suite = readSuiteFile(path, await readUserFile(path));
  const folder = flags.out ?? newOutputFolder(outputDirOf(flags), suite.sections[0]?.file ?? 'suite');
  const isOwnFolder = resolve(folder, SUITE_FILE) === resolve(path);
  await checkOutputFolder(folder, flags.force || isOwnFolder);

  const template =
    flags.template === undefined
      ? undefined
      : { name: basename(flags.template), bytes: await readUserFile(flags.template) };
  const isThere = (name: string): boolean => existsSync(join(folder, name));
  const isBeside = (name: string): boolean =>
    isOwnFolder && !flags.force && BESIDE_EVERY_EXPORT.includes(name) && isThere(name);
  const files = (await exportSuite(suite, flags.format ?? [], template)).filter(
    ({ name }) => !isBeside(name),
  );
  // A workbook there may hold edits that have not been read back yet.
  const taken = flags.force ? undefined : files.find(({ name }) => isThere(name));
  if (taken) {
    throw new InputError(
      `${join(folder, taken.name)} already exists. Choose another --out, or pass --force to replace it.`,
    );
  }
  print((await writeOutputFiles(folder, files)).join('\n'));
}
