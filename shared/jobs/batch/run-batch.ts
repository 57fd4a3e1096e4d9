import { InputError } from '../../domain/errors.ts';
import { hasEnded } from '../../domain/job.ts';
import type { JobOptions } from '../../domain/options.ts';
import type { JobServices } from '../../ports.ts';
import { findJob } from '../../storage/job-store.ts';
import { keys } from '../../storage/keys.ts';
import { projectOfFolder } from '../../storage/project-store.ts';
import { cancelJob } from '../cancel-job.ts';
import { submitJob } from '../submit-job.ts';
import type { BatchFolder } from './batch-folder.ts';
import { writeReport } from './batch-report.ts';
import { type Batch, BatchStore, type Task } from './batch-store.ts';
import { planBatch } from './plan-batch.ts';

/** A run's jobs share each slot's concurrency, so more at once would only wait for each other. */
const JOBS_AT_ONCE = 4;

/** Submits the task's job unless it has one. False once the task is over. */
async function keepGoing(
  services: JobServices,
  folder: BatchFolder,
  batchId: string,
  task: Task,
): Promise<boolean> {
  const { projectId } = folder;
  const { file, jobId: id, suiteId, options } = task;
  const store = new BatchStore(services, folder);
  const job = await findJob(services.records, id);
  if (job) {
    // Starting is safe to repeat, and picks up a job whose process has died.
    await (hasEnded(job) ? undefined : services.launcher.start(job));
    return !hasEnded(job);
  }
  if (await store.refusalOf(task)) {
    return false;
  }
  try {
    await projectOfFolder(services.records, projectId);
    const key = keys.source(projectId, id);
    await folder.pin(file, key);
    await store.remember(task);
    const sources = [{ name: file.path, key, bytes: (await services.blobs.size(key)) ?? file.bytes }];
    const exportPrefix = `${keys.batchExports({ id: batchId, projectId })}suites/${file.path}/`;
    const budgetId = `batch-${projectId}-${batchId}`;
    await submitJob(services, { id, projectId, sources, options, suiteId, exportPrefix, budgetId });
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    await store.remember(task, error.message);
    return false;
  }
}

/**
 * Moves the folder's latest run on: starts documents as places come free, and writes the report after the last.
 * It never waits for a job. Call it whenever one of the run's jobs ends; calling it more often does no harm.
 */
export async function advanceBatch(services: JobServices, folder: BatchFolder): Promise<Batch | undefined> {
  const store = new BatchStore(services, folder);
  for (;;) {
    const { value: batch, revision } = await store.latest();
    if (!batch || batch.endedAt) {
      return batch;
    }
    const { tasks } = await store.plan(batch.id).read();
    const taken = tasks.filter(({ jobId }) => batch.running.includes(jobId));
    const going = await Promise.all(taken.map((task) => keepGoing(services, folder, batch.id, task)));
    const still = taken.filter((_, index) => going[index]);
    const next = tasks.slice(batch.taken, batch.taken + JOBS_AT_ONCE - still.length);
    const running = [...still, ...next].map(({ jobId }) => jobId);
    if (running.length > 0 && next.length === 0) {
      return { ...batch, running };
    }
    const endedAt = running.length === 0 ? new Date().toISOString() : undefined;
    const moved = { ...batch, running, taken: batch.taken + next.length, endedAt };
    if (endedAt) {
      await writeReport(services, folder, moved);
    }
    // Tasks are claimed here and submitted on the next turn, so that rival callers never pass the bound.
    await store.save(moved, revision);
  }
}

/**
 * Starts a run over the folder's new and changed documents, once however often `id` is given. While an earlier
 * run is under way, that one is returned instead. `id` goes into storage keys.
 */
export async function startBatch(
  services: JobServices,
  folder: BatchFolder,
  id: string,
  options: Partial<JobOptions> = {},
): Promise<Batch> {
  const store = new BatchStore(services, folder);
  await advanceBatch(services, folder);
  const { value: earlier, revision } = await store.latest();
  const batch = { id, startedAt: new Date().toISOString(), taken: 0, running: [] };
  if (!earlier || (earlier.endedAt && earlier.id !== id)) {
    await store.plan(id).readOrMake(() => planBatch(services, folder, id, options));
    await store.save(batch, revision);
  }
  return (await advanceBatch(services, folder)) ?? batch;
}

/** Gives up the documents that the folder's run has not begun, and cancels those that it has. */
export async function cancelBatch(services: JobServices, folder: BatchFolder): Promise<void> {
  const store = new BatchStore(services, folder);
  const { value: batch, revision } = await store.latest();
  if (!batch || batch.endedAt) {
    return;
  }
  const { tasks } = await store.plan(batch.id).read();
  if (!(await store.save({ ...batch, taken: tasks.length }, revision))) {
    return cancelBatch(services, folder);
  }
  for (const job of await Promise.all(batch.running.map((id) => findJob(services.records, id)))) {
    await (job && cancelJob(services, job));
  }
}
