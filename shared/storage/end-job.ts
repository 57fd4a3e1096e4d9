import { hasEnded, type Job } from '../domain/job.ts';
import type { Stores } from '../ports.ts';
import { publish } from './event-log.ts';
import { updateJob } from './job-store.ts';

type Ending = Partial<Pick<Job, 'error' | 'files' | 'suiteVersion'>> & {
  status: Exclude<Job['status'], 'queued' | 'running'>;
};

/** Ends one attempt of a job and logs its final event. The first ending stands. */
export async function endJob(
  stores: Stores,
  { id, attempt }: Pick<Job, 'id' | 'attempt'>,
  ending: Ending,
): Promise<Job> {
  const job = await updateJob(stores.records, id, (current) => {
    const tooLate = hasEnded(current) || current.attempt !== attempt;
    return tooLate ? current : { ...current, ...ending, endedAt: new Date().toISOString() };
  });
  if (job.attempt === attempt && job.status !== 'queued' && job.status !== 'running') {
    await publish(stores, job, { type: 'job-ended', status: job.status, error: job.error });
  }
  return job;
}
