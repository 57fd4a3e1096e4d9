import { randomUUID } from 'node:crypto';
import type { Source } from '../domain/document.ts';
import { InputError } from '../domain/errors.ts';
import { shortHash } from '../domain/hash.ts';
import { type Job, suiteIdOf } from '../domain/job.ts';
import type { JobOptions } from '../domain/options.ts';
import { checkSourceCount, storeSource } from '../jobs/submit-job.ts';
import type { Blobs } from '../ports.ts';
import { keys } from '../storage/keys.ts';
import { ForbiddenError } from './http/errors.ts';
import { SpooledFile } from './http/form-files.ts';
import type { ProjectRequest } from './route.ts';
import type { AskedSources, JobView } from './schemas/jobs.ts';

const PASTED_TEXT = 'text.md';

/** Requirements cite their file by name, so two files that share one are told apart. */
function withDistinctNames(sources: Source[]): Source[] {
  const taken = new Set<string>();
  return sources.map((source) => {
    let { name } = source;
    for (let copy = 2; taken.has(name); copy++) {
      name = source.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    }
    taken.add(name);
    return { ...source, name };
  });
}

export async function uploadedSource(
  blobs: Blobs,
  projectId: string,
  { uploadId, name }: { uploadId: string; name: string },
): Promise<Source> {
  const key = keys.source(projectId, uploadId);
  const bytes = await blobs.size(key);
  if (bytes === undefined) {
    throw new InputError(`${name} has not been uploaded to this project. Send it to its upload URL first.`);
  }
  return { name, key, bytes };
}

async function storeFile(blobs: Blobs, projectId: string, file: File): Promise<Source> {
  const name = file.name.slice(-255) || 'file';
  if (!(file instanceof SpooledFile)) {
    return storeSource(blobs, projectId, name, new Uint8Array(await file.arrayBuffer()));
  }
  const key = keys.source(projectId, randomUUID());
  await file.moveTo(key);
  return { name, key, bytes: file.size };
}

/** A request's uploads, files and text, as sources in the project's own part of the blob store. */
export async function sourcesFrom(
  { blobs }: { blobs: Blobs },
  projectId: string,
  { sources: uploads = [], files = [], text }: AskedSources & { files?: File[] },
): Promise<Source[]> {
  const given = text?.trim() ? [...files, new File([text], PASTED_TEXT)] : files;
  checkSourceCount(uploads.length + given.length);
  const sources = await Promise.all(uploads.map((upload) => uploadedSource(blobs, projectId, upload)));
  for (const file of given) {
    sources.push(await storeFile(blobs, projectId, file));
  }
  return withDistinctNames(sources);
}

/** Only an admin may let a job spend more than the project's cap. */
export function checkCostCap({ ports, project, role }: ProjectRequest, asked: number | undefined): void {
  const cap = project.defaults.maxCostUsd ?? ports.settings.maxCostUsd;
  if (asked !== undefined && asked > cap && role !== 'admin') {
    throw new ForbiddenError(`Only an admin of "${project.id}" may raise a job's cost cap above $${cap}.`);
  }
}

/** The options that were asked for, over the project's defaults. */
export function optionsFor(request: ProjectRequest, asked: Partial<JobOptions> = {}): Partial<JobOptions> {
  checkCostCap(request, asked.maxCostUsd);
  const chosen = Object.entries(asked).filter(([, value]) => value !== undefined);
  return { ...request.project.defaults, ...Object.fromEntries(chosen) };
}

/** A key belongs to its caller, project and route, so nobody reaches another's job by guessing one. */
export function jobIdFor({ caller, project, context }: ProjectRequest, idempotencyKey?: string): string {
  if (idempotencyKey === undefined) {
    return randomUUID();
  }
  const hash = shortHash([caller.id, project.id, context.req.path, idempotencyKey], 32);
  // Shaped as a version 4 UUID, like every other job's id.
  return hash.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

/** A job without the storage keys, which are none of a client's business. */
export function jobView(job: Job): JobView {
  const { exportPrefix: _prefix, libraryKey: _library, budgetId: _budget, ...shown } = job;
  return {
    ...shown,
    suiteId: suiteIdOf(job),
    sources: job.sources.map(({ name, bytes }) => ({ name, bytes })),
  };
}
