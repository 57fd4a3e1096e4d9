import type { Job } from '../domain/job.ts';
import type { JobServices } from '../ports.ts';
import { endJob } from '../storage/end-job.ts';

/** Ends the job and stops its calls. A job that has already ended stays as it is. */
export async function cancelJob(services: JobServices, job: Job): Promise<Job> {
  const ended = await endJob(services, job, { status: 'cancelled' });
  if (ended.status === 'cancelled') {
    await services.launcher.stop(ended);
  }
  return ended;
}
