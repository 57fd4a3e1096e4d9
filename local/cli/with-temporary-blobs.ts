import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Blobs } from '../../shared/ports.ts';
import { FileBlobs } from '../runtime/file-blobs.ts';

/** For commands that only look at a specification, and should leave no copy of it behind. */
export async function withTemporaryBlobs<T>(use: (blobs: Blobs) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'testgen-'));
  try {
    return await use(new FileBlobs(folder));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
