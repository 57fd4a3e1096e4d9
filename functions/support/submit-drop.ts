import { type Failure, InputError } from '../../shared/domain/errors.ts';
import { shortHash } from '../../shared/domain/hash.ts';
import { DEFAULT_PROJECT, type Job } from '../../shared/domain/job.ts';
import { LIMITS } from '../../shared/domain/limits.ts';
import { submitJob } from '../../shared/jobs/submit-job.ts';
import type { Blobs, JobServices } from '../../shared/ports.ts';
import { keys } from '../../shared/storage/keys.ts';

/** One version of a file that was put under `inbox/`. */
export interface Drop {
  /** `<project>/<name>` */
  path: string;
  version: string;
  /** Sorts the versions of one path in the order in which they were put. */
  sequence: string;
  bytes: number;
  /** Copies this very version to a key that no later drop overwrites. */
  pinTo(key: string): Promise<void>;
}

// A key holds 1,024 bytes, and an export's also holds the version and the file's name.
const MAX_PATH_BYTES = 600;

function isTooLong(path: string): boolean {
  return Buffer.byteLength(path) > MAX_PATH_BYTES;
}

export function exportPrefixOf({ path, version }: Pick<Drop, 'path' | 'version'>): string {
  const folder = isTooLong(path) ? [...path].slice(0, MAX_PATH_BYTES / 4).join('') : path;
  return `exports/${folder}/${version}/`;
}

/** Whoever dropped a file looks only at its exports, so that is where a failure is explained. */
export function leaveReason(blobs: Blobs, exportPrefix: string, { name, message }: Failure): Promise<void> {
  const contentType = 'text/plain; charset=utf-8';
  return blobs.put(`${exportPrefix}error.txt`, Buffer.from(`${name}: ${message}\n`), { contentType });
}

/** Starts the drop's job, once however often it is announced. Throws InputError to refuse it. */
export async function submitDrop(services: JobServices, drop: Drop): Promise<Job> {
  const [projectId = '', ...rest] = drop.path.split('/');
  const name = rest.join('/');
  if (!name) {
    throw new InputError(`${drop.path} is in no project. Put it at inbox/${DEFAULT_PROJECT}/${drop.path}.`);
  }
  if (projectId !== DEFAULT_PROJECT) {
    throw new InputError(`There is no project "${projectId}". Create it, then put ${name} there again.`);
  }
  if (isTooLong(drop.path)) {
    throw new InputError(`The path of ${name} is longer than ${MAX_PATH_BYTES} bytes. Shorten it.`);
  }
  if (drop.bytes > LIMITS.videoBytes) {
    throw new InputError(
      `${name} is larger than the ${LIMITS.videoBytes / 2 ** 20} MB that any source may be.`,
    );
  }
  const id = shortHash([drop.path, drop.version], 32);
  const key = keys.source(projectId, id);
  await drop.pinTo(key);
  const sources = [{ name, key, bytes: drop.bytes }];
  return submitJob(services, { id, projectId, sources, exportPrefix: exportPrefixOf(drop) });
}
