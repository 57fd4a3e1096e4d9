import type { Job } from '../domain/job.ts';
import { type Suite, suiteSchema } from '../domain/suite.ts';
import type { Blobs } from '../ports.ts';
import { JsonBlob } from './json-blob.ts';
import { keys } from './keys.ts';

export function storedSuite(blobs: Blobs, job: Pick<Job, 'id' | 'projectId'>): JsonBlob<Suite> {
  return new JsonBlob(blobs, keys.suite(job), suiteSchema);
}
