import type { Job } from '../domain/job.ts';

type JobRef = Pick<Job, 'id' | 'projectId'>;

/** Every blob key is built here. Only `scratch/` and `calls/` may be deleted or left to expire. */
export const keys = {
  source: (projectId: string, sourceId: string): string => `sources/${projectId}/${sourceId}`,
  pictures: (job: JobRef): string => `pictures/${job.projectId}/${job.id}/`,
  isPictureOf: (projectId: string, key: string): boolean =>
    key.startsWith(`pictures/${projectId}/`) && !key.includes('..'),
  scratch: (job: JobRef): string => `scratch/${job.projectId}/${job.id}/`,
  /** A form's files on their way in. No project's id starts with a dot. */
  spool: 'scratch/.forms/',
  /** A finished model call, reused within its project. */
  call: (projectId: string, hash: string): string => `calls/${projectId}/${hash}.json`,
  suite: (job: JobRef): string => `suites/${job.projectId}/${job.id}/suite.json`,
  /** One version of a suite, whole. */
  snapshot: (suite: JobRef, name: string): string =>
    `suites/${suite.projectId}/${suite.id}/versions/${name}.json`,
  /** What one run of a batch set out to do. */
  batchPlan: (batch: JobRef): string => `sources/${batch.projectId}/batch-${batch.id}.json`,
  isBatchPlanOf: (projectId: string, key: string): boolean => key.startsWith(`sources/${projectId}/batch-`),
  /** A run's report, and under `suites/` the exports of its documents. */
  batchExports: (batch: JobRef): string => `exports/${batch.projectId}/batch/${batch.id}/`,
  /** A suite's export that was made on request. */
  download: (suite: JobRef, name: string): string =>
    `results/${suite.projectId}/${suite.id}/downloads/${name}`,
  /** Where exports go unless the job names another place. */
  results: (job: JobRef): string => `results/${job.projectId}/${job.id}/`,
};
