import { z } from 'zod';
import { NotFoundError } from '../domain/errors.ts';
import { type Job, jobSchema } from '../domain/job.ts';
import type { Records } from '../ports.ts';
import { Collection, untilCommitted } from './collection.ts';

const JOB_ID = 'job';

/** A partition for each job, so that busy jobs do not share a DynamoDB partition's throughput. */
function jobRecord(records: Records, jobId: string): Collection<Job> {
  return new Collection(records, `job#${jobId}`, jobSchema);
}

/** A project's job ids, in the order of their creation. */
function jobIndex(records: Records, projectId: string): Collection<string> {
  return new Collection(records, `jobs#${projectId}`, z.string());
}

function placeOf({ createdAt, id }: Job): string {
  return `${createdAt}_${id}`;
}

function found(job: Job | undefined, jobId: string): Job {
  if (!job) {
    throw new NotFoundError(`There is no job ${jobId}.`);
  }
  return job;
}

export function findJob(records: Records, jobId: string): Promise<Job | undefined> {
  return jobRecord(records, jobId).get(JOB_ID);
}

export async function readJob(records: Records, jobId: string): Promise<Job> {
  return found(await findJob(records, jobId), jobId);
}

/** Another project's job looks like no job at all. */
export async function readProjectJob(records: Records, projectId: string, jobId: string): Promise<Job> {
  const job = await findJob(records, jobId);
  return found(job?.projectId === projectId ? job : undefined, jobId);
}

/** Newest first. `after` is the `next` of the page before. */
export async function pageJobs(
  records: Records,
  projectId: string,
  { after, limit }: { after?: string; limit: number },
): Promise<{ jobs: Job[]; next?: string }> {
  const ids = await jobIndex(records, projectId).list({ after, limit: limit + 1, descending: true });
  const jobs = await Promise.all(ids.slice(0, limit).map((id) => readJob(records, id)));
  const last = jobs.at(-1);
  return { jobs, next: last && ids.length > limit ? placeOf(last) : undefined };
}

/** Stores a new job. If one with its id is already there, returns that one instead. */
export function createJob(records: Records, job: Job): Promise<Job> {
  return untilCommitted(async () => {
    const isNew = await records.commit([
      jobRecord(records, job.id).write(JOB_ID, job, { ifRevision: 0 }),
      jobIndex(records, job.projectId).write(placeOf(job), job.id),
    ]);
    return isNew ? job : findJob(records, job.id);
  });
}

export function updateJob(records: Records, jobId: string, change: (job: Job) => Job): Promise<Job> {
  return jobRecord(records, jobId).update(JOB_ID, (job) => change(found(job, jobId)));
}
