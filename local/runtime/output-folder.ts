import { constants, existsSync } from 'node:fs';
import { access, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import { failureOf, InputError, NotFoundError } from '../../shared/domain/errors.ts';
import type { Job } from '../../shared/domain/job.ts';
import type { Blobs } from '../../shared/ports.ts';
import { explainIfDiskFull } from './disk-full.ts';

export const SUITE_FILE = 'suite.json';

export interface OutputFile {
  name: string;
  bytes: Uint8Array;
}

/** A folder under `outputDir` that does not exist yet, named for the specification and the time. */
export function newOutputFolder(outputDir: string, name: string): string {
  const stem = parse(name)
    .name.replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60);
  const time = new Date()
    .toISOString()
    .replace(/[-:]|\.\d+Z/g, '')
    .replace('T', '-');
  let folder = join(outputDir, `${stem}-${time}`);
  for (let copy = 2; existsSync(folder); copy++) {
    folder = join(outputDir, `${stem}-${time}-${copy}`);
  }
  return folder;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Checked before a job spends anything, so that its suite will have somewhere to go. */
export async function checkOutputFolder(folder: string, force = false): Promise<void> {
  if (!force && existsSync(join(folder, SUITE_FILE))) {
    throw new InputError(
      `${folder} already holds a suite. Choose another --out, or pass --force to replace it.`,
    );
  }
  // The trailing "/" makes the check fail when a file stands where the folder should be.
  await access(`${nearestExisting(resolve(folder))}/`, constants.W_OK).catch((cause) => {
    throw new InputError(`Cannot write to ${folder}: ${failureOf(cause).message}`, { cause });
  });
}

/** Writes everything aside first and then moves it into place, so that a full disk leaves no half-written suite. */
export async function writeOutputFiles(folder: string, files: OutputFile[]): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const aside = await mkdtemp(join(folder, '.writing-'));
  try {
    await Promise.all(files.map(({ bytes }, index) => writeFile(join(aside, String(index)), bytes)));
    for (const [index, { name }] of files.entries()) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await rename(join(aside, String(index)), join(folder, name));
    }
  } catch (error) {
    throw explainIfDiskFull(error, folder);
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
  return files.map(({ name }) => join(folder, name));
}

/** Copies a finished job's exports to a folder, and returns their paths. */
export async function copyExports(blobs: Blobs, job: Job, folder: string): Promise<string[]> {
  const read = async (name: string): Promise<OutputFile> => {
    const bytes = await blobs.get(job.exportPrefix + name);
    if (!bytes) {
      throw new NotFoundError(`The export ${name} of job ${job.id} is no longer stored.`);
    }
    return { name, bytes };
  };
  return writeOutputFiles(folder, await Promise.all(job.files.map(read)));
}
