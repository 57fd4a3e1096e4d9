import { mkdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../shared/domain/errors.ts';
import { DEFAULT_FORMATS, type Format } from '../../shared/domain/options.ts';
import { isFileOf } from '../../shared/exporters/export-names.ts';
import {
  alreadyThere,
  checkWritable,
  newOutputFolder,
  type OutputFile,
  SUITE_FILE,
  writeOutputFiles,
} from '../runtime/output-folder.ts';
import { filesOfSuiteIn, namesIn } from '../runtime/suite-files.ts';
import type { Output } from './task.ts';

/** Writes a suite's files, and returns their paths. */
export type Destination = (files: OutputFile[]) => Promise<string[]>;

/** Tasks that run side by side may pick one name in the same second. It goes to the one that makes the folder. */
async function claimNewFolder(outputDir: string, name: string): Promise<string> {
  await mkdir(outputDir, { recursive: true });
  const folder = newOutputFolder(outputDir, name);
  const wasMade = await mkdir(folder, { recursive: true });
  return wasMade ? folder : claimNewFolder(outputDir, name);
}

/** An export that outlived its suite would pass for one of the new suite. */
async function replaceSuite(folder: string, files: OutputFile[]): Promise<string[]> {
  const stale = (await filesOfSuiteIn(folder)).filter((old) => !files.some(({ name }) => name === old));
  const paths = await writeOutputFiles(folder, files, { replace: true });
  await Promise.all(stale.map((name) => rm(join(folder, name), { force: true })));
  if (stale.some((name) => name.startsWith('features/'))) {
    // This fails, as it should, unless the folder is now empty.
    await rmdir(join(folder, 'features')).catch(() => undefined);
  }
  return paths;
}

async function checkFree(folder: string, formats: readonly Format[]): Promise<void> {
  const names = await namesIn(folder);
  if (names.includes(SUITE_FILE)) {
    throw new InputError(
      `${folder} already holds a suite. Choose another --out, or pass --force to replace it.`,
    );
  }
  const taken = names.find((name) => isFileOf(formats, name));
  if (taken) {
    throw alreadyThere(join(folder, taken));
  }
}

/** Refuses now, before anything is spent, a place that the results could not go to. */
export async function checkedDestination(
  outputDir: string,
  name: string | undefined,
  { out, force }: Output,
  formats: readonly Format[] = DEFAULT_FORMATS,
): Promise<Destination> {
  await checkWritable(out ?? outputDir);
  if (out === undefined) {
    return async (files) => writeOutputFiles(await claimNewFolder(outputDir, name ?? 'suite'), files);
  }
  if (force) {
    return (files) => replaceSuite(out, files);
  }
  await checkFree(out, formats);
  return (files) => writeOutputFiles(out, files);
}
