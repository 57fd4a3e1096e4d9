import { rm, stat } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Blobs, Records, Stores } from '../../shared/ports.ts';
import { pageJobs } from '../../shared/storage/job-store.ts';
import { keys } from '../../shared/storage/keys.ts';
import { listProjects } from '../../shared/storage/project-store.ts';

/** Time enough to look at an estimate, and start the job the next morning. */
const KEPT_MS = 24 * 3600_000;
const JOBS_A_PAGE = 100;

async function keysInUse(records: Records, projectId: string): Promise<Set<string | undefined>> {
  const used = new Set<string | undefined>();
  let after: string | undefined;
  do {
    const page = await pageJobs(records, projectId, { after, limit: JOBS_A_PAGE });
    for (const key of page.jobs.flatMap((job) => [job.libraryKey, ...job.sources.map(({ key }) => key)])) {
      used.add(key);
    }
    after = page.next;
    // Reading records never waits, so requests would get no turn until the last page.
    await nextTurn();
  } while (after);
  return used;
}

async function deleteOld(blobs: Blobs, prefix: string, isKept: (key: string) => boolean): Promise<void> {
  for (const { key } of (await blobs.list(prefix)).filter(({ key }) => !isKept(key))) {
    const deletion = blobs.withFile(key, async (path) => {
      if ((await stat(path)).mtimeMs < Date.now() - KEPT_MS) {
        await rm(path);
      }
    });
    // A request may have moved it since it was listed. Any other fault is met again by the next sweep.
    await deletion.catch(() => undefined);
  }
}

/** Deletes the files and pasted texts that were sent over a day ago, and that no job took. */
export async function sweepUploads({ blobs, records }: Pick<Stores, 'blobs' | 'records'>): Promise<void> {
  await deleteOld(blobs, keys.spool, () => false);
  for (const { id } of await listProjects(records)) {
    const used = await keysInUse(records, id);
    await deleteOld(blobs, keys.source(id, ''), (key) => used.has(key) || keys.isBatchPlanOf(id, key));
  }
}
