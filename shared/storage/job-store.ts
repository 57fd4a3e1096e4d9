import { NotFoundError } from '../domain/errors.ts';
import { type Job, jobSchema } from '../domain/job.ts';
import type { Records } from '../ports.ts';
import { Collection } from './collection.ts';

const JOB_ID = 'job';

/** A partition for each job, so that busy jobs do not share a DynamoDB partition's throughput. */
function jobRecord(records: Records, jobId: string): Collection<Job> {
  return new Collection(records, `job#${jobId}`, jobSchema);
}

function found(job: Job | undefined, jobId: string): Job {
  if (!job) {
    throw new NotFoundError(`There is no job ${jobId}.`);
  }
  return job;
}

export async function readJob(records: Records, jobId: string): Promise<Job> {
  return found(await jobRecord(records, jobId).get(JOB_ID), jobId);
}

/** Stores a new job. If one with its id is already there, returns that one instead. */
export function createJob(records: Records, job: Job): Promise<Job> {
  return jobRecord(records, job.id).update(JOB_ID, (existing) => existing ?? job);
}

export function updateJob(records: Records, jobId: string, change: (job: Job) => Job): Promise<Job> {
  return jobRecord(records, jobId).update(JOB_ID, (job) => change(found(job, jobId)));
}
