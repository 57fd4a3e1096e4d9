import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { type FormFiles, SpooledFile } from '../../shared/api/http/form-files.ts';
import type { Blobs } from '../../shared/ports.ts';
import { keys } from '../../shared/storage/keys.ts';

/** On a laptop a lent file is the blob itself, so it can be filled or replaced in place. */
async function newBlobFile(blobs: Blobs, key: string): Promise<string> {
  await blobs.put(key, new Uint8Array());
  return blobs.withFile(key, async (path) => path);
}

/** Writes a form's files to disk as they arrive, since each may be 100 MB. */
export function spool(blobs: Blobs): FormFiles {
  const prefix = `${keys.spool}${randomUUID()}/`;
  let files = 0;
  return {
    async hold(name, chunks) {
      const path = await newBlobFile(blobs, prefix + files++);
      await writeFile(path, chunks);
      const moveTo = async (key: string): Promise<void> => rename(path, await newBlobFile(blobs, key));
      return new SpooledFile(await openAsBlob(path), name, moveTo);
    },
    async discard() {
      if (files > 0) {
        await blobs.deleteAll(prefix);
      }
    },
  };
}
