import { existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../shared/domain/errors.ts';
import type { Format } from '../../shared/domain/options.ts';
import { REPORT_NAMES } from '../../shared/exporters/export-names.ts';
import { exportSuite } from '../../shared/exporters/export-suite.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { readUserFile } from '../runtime/local-sources.ts';
import { checkWritable, SUITE_FILE, writeOutputFiles } from '../runtime/output-folder.ts';
import { checkedDestination, type Destination } from './destination.ts';
import type { Output } from './task.ts';

export interface ExportRequest extends Output {
  /** The path of its suite.json. */
  suite: string;
  formats?: Format[];
  /** The path of a team's own workbook. */
  template?: string;
}

/** An export into the suite's own folder finds these there already, and leaves them. */
const BESIDE_EVERY_EXPORT = [SUITE_FILE, ...REPORT_NAMES];

/** Also through a link, or in another letter case where the disk ignores that. */
function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && realpathSync.native(one) === realpathSync.native(other);
}

/** The suite stays, so its other exports do too. A workbook there may hold edits that have not been read back. */
async function besideTheSuite(folder: string, replace = false): Promise<Destination> {
  await checkWritable(folder);
  const isLeft = (name: string): boolean =>
    !replace && BESIDE_EVERY_EXPORT.includes(name) && existsSync(join(folder, name));
  return (files) =>
    writeOutputFiles(
      folder,
      files.filter(({ name }) => !isLeft(name)),
      { replace },
    );
}

/** Returns the paths that it wrote. */
export async function exportTask(outputDir: string, request: ExportRequest): Promise<string[]> {
  const { suite: path, formats = [], out, force } = request;
  if (formats.length === 0 && request.template === undefined) {
    throw new InputError('Say what to write, with --format or --template.');
  }
  const suite = readSuiteFile(path, await readUserFile(path));
  const isOwnFolder = out !== undefined && isSameFile(join(out, SUITE_FILE), path);
  const destination = isOwnFolder
    ? await besideTheSuite(out, force)
    : await checkedDestination(outputDir, suite.sections[0]?.file, request, formats);

  const template =
    request.template === undefined
      ? undefined
      : { name: basename(request.template), bytes: await readUserFile(request.template) };
  return destination(await exportSuite(suite, formats, template));
}
