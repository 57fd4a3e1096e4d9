import { setMaxListeners } from 'node:events';
import { CancelledError } from '../../shared/domain/errors.ts';
import { hasEnded } from '../../shared/domain/job.ts';
import type { Records } from '../../shared/ports.ts';
import { readJob } from '../../shared/storage/job-store.ts';
import type { State } from '../../shared/workflow.ts';

const CHECK_EVERY_MS = 2000;

/**
 * Gives `work` a signal that fires once its attempt of the job has ended. Stopping an execution does not
 * stop a function that is already running, which would go on paying for model calls.
 */
export async function whileJobRuns<T>(
  records: Records,
  { jobId, attempt }: State,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const stop = (): void => controller.abort(new CancelledError(`Job ${jobId} has ended.`));
  const timer = setInterval(async () => {
    // A read that fails says nothing about the job, and the next may work.
    const job = await readJob(records, jobId).catch(() => undefined);
    if (job && (hasEnded(job) || job.attempt !== attempt)) {
      stop();
    }
  }, CHECK_EVERY_MS);
  try {
    return await work(controller.signal);
  } finally {
    clearInterval(timer);
    // Calls left in flight by a failure would otherwise carry on in this sandbox's next invocation.
    stop();
  }
}
