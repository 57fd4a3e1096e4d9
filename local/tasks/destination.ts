import { mkdir } from 'node:fs/promises';
import { checkOutputFolder, newOutputFolder } from '../runtime/output-folder.ts';
import type { Output } from './task.ts';

/** Gives the folder to write to, once there is something to write. */
export type Destination = () => Promise<string>;

/** Tasks that run side by side may pick one name in the same second. It goes to the one that makes the folder. */
async function claimNewFolder(outputDir: string, name: string): Promise<string> {
  await mkdir(outputDir, { recursive: true });
  const folder = newOutputFolder(outputDir, name);
  const wasMade = await mkdir(folder, { recursive: true });
  return wasMade ? folder : claimNewFolder(outputDir, name);
}

/** Refuses now, before anything is spent, a place that the results could not go to. */
export async function checkedDestination(
  outputDir: string,
  name: string | undefined,
  { out, force }: Output,
): Promise<Destination> {
  const stem = name ?? 'suite';
  await checkOutputFolder(out ?? newOutputFolder(outputDir, stem), force);
  return async () => out ?? claimNewFolder(outputDir, stem);
}
