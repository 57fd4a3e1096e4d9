import { randomUUID } from 'node:crypto';
import type { Source } from '../domain/document.ts';
import { InputError } from '../domain/errors.ts';
import type { Job } from '../domain/job.ts';
import { LIMITS } from '../domain/limits.ts';
import { DEFAULT_FORMATS, type JobOptions } from '../domain/options.ts';
import type { Settings } from '../domain/settings.ts';
import type { Blobs, JobServices } from '../ports.ts';
import { createJob } from '../storage/job-store.ts';
import { keys } from '../storage/keys.ts';
import { findVersion } from '../storage/suite-store.ts';

export interface JobRequest extends Pick<Job, 'suiteId' | 'instructions' | 'libraryKey' | 'budgetId'> {
  /** Give one that the request fixes, and repeating the request starts one job. */
  id?: string;
  projectId: string;
  sources: Source[];
  /** By default, the sources' names. */
  title?: string;
  options?: Partial<JobOptions>;
  exportPrefix?: string;
}

export function resolveOptions(settings: Settings, asked: Partial<JobOptions> = {}): JobOptions {
  return {
    style: asked.style ?? 'procedural',
    stage: asked.stage ?? 'development',
    language: asked.language ?? settings.language,
    focus: asked.focus ?? '',
    review: asked.review ?? settings.enableReviewLoop,
    threshold: asked.threshold ?? settings.reviewScoreThreshold,
    maxRounds: asked.maxRounds ?? settings.maxReviewRounds,
    formats: [...new Set(['json' as const, ...(asked.formats ?? DEFAULT_FORMATS)])],
    maxCostUsd: asked.maxCostUsd ?? settings.maxCostUsd,
    fresh: asked.fresh ?? false,
  };
}

export async function storeSource(
  blobs: Blobs,
  projectId: string,
  name: string,
  bytes: Uint8Array,
): Promise<Source> {
  const key = keys.source(projectId, randomUUID());
  await blobs.put(key, bytes);
  return { name, key, bytes: bytes.byteLength };
}

export function checkSourceCount(count: number): void {
  if (count === 0) {
    throw new InputError('Give a specification: at least one file, or some text.');
  }
  if (count > LIMITS.sources) {
    throw new InputError(`A job takes at most ${LIMITS.sources} sources, and this one has ${count}.`);
  }
}

/** New cases must read like the rest, so a suite's own options stand. A refinement may name a stage or language. */
async function optionsOf({ records }: JobServices, request: JobRequest): Promise<Partial<JobOptions>> {
  const { projectId, suiteId, instructions, options: asked = {} } = request;
  const latest = suiteId === undefined ? undefined : await findVersion(records, { projectId, id: suiteId });
  if (!latest || instructions === undefined) {
    return { ...asked, ...latest?.options };
  }
  const { stage = latest.options.stage, language = latest.options.language } = asked;
  return { ...asked, ...latest.options, stage, language };
}

/** Stores a job and hands it to the launcher. It returns at once; the event log tells the rest. */
export async function submitJob(services: JobServices, request: JobRequest): Promise<Job> {
  const { id = randomUUID(), projectId, sources, suiteId, instructions, libraryKey, budgetId } = request;
  if (instructions === undefined) {
    checkSourceCount(sources.length);
  }
  const job = await createJob(services.records, {
    id,
    projectId,
    title: request.title ?? sources.map(({ name }) => name).join(', '),
    status: 'queued',
    attempt: 1,
    engine: services.settings.models.length > 0 ? 'model' : 'rules',
    sources,
    options: resolveOptions(services.settings, await optionsOf(services, request)),
    suiteId,
    instructions,
    libraryKey,
    budgetId,
    exportPrefix: request.exportPrefix ?? keys.results({ id, projectId }),
    files: [],
    createdAt: new Date().toISOString(),
  });
  // A repeat starts a job that is still queued, in case the first submission died before this line.
  if (job.status === 'queued') {
    await services.launcher.start(job);
  }
  return job;
}
