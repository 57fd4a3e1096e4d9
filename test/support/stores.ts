import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileBlobs } from '../../local/runtime/file-blobs.ts';
import { LmdbRecords } from '../../local/runtime/lmdb-records.ts';

const cleanUps = [];

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) {
    await cleanUp();
  }
});

/** Runs once the test file has ended. */
export function afterFile(cleanUp) {
  cleanUps.push(cleanUp);
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'testgen-'));
  afterFile(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The laptop's real stores in a new folder. `pushed` collects the progress events. */
export function temporaryStores() {
  const folder = temporaryFolder();
  const records = new LmdbRecords(join(folder, 'records'));
  afterFile(() => records.close());
  const pushed = [];
  const progress = { push: async (event) => void pushed.push(event) };
  return { blobs: new FileBlobs(join(folder, 'blobs')), records, progress, pushed };
}
