import { ConflictError } from '../domain/errors.ts';
import { hasEnded, type Job } from '../domain/job.ts';
import type { JobServices } from '../ports.ts';
import { updateJob } from '../storage/job-store.ts';

function nextAttempt(job: Job, maxCostUsd = job.options.maxCostUsd): Job {
  const { error: _error, endedAt: _endedAt, ...kept } = job;
  return { ...kept, status: 'queued', attempt: job.attempt + 1, options: { ...job.options, maxCostUsd } };
}

/** Runs a job again, paying only for the calls that it still lacks. A job that is under way just goes on. */
export async function resumeJob(services: JobServices, job: Job, maxCostUsd?: number): Promise<Job> {
  const resumed = await updateJob(services.records, job.id, (current) => {
    if (current.status === 'complete') {
      throw new ConflictError(`Job ${job.id} is complete, so there is nothing to resume.`);
    }
    return hasEnded(current) ? nextAttempt(current, maxCostUsd) : current;
  });
  await services.launcher.start(resumed);
  return resumed;
}
