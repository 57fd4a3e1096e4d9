import { randomUUID } from 'node:crypto';
import { CancelledError } from '../../shared/domain/errors.ts';
import type { Job } from '../../shared/domain/job.ts';
import { cancelJob } from '../../shared/jobs/cancel-job.ts';
import { type JobRequest, submitJob } from '../../shared/jobs/submit-job.ts';
import { readJob } from '../../shared/storage/job-store.ts';
import { storedSuite } from '../../shared/storage/suite-store.ts';
import { readExports } from '../runtime/output-folder.ts';
import { announceEngine } from './announce-engine.ts';
import type { Destination } from './destination.ts';
import type { TaskContext, WrittenSuite } from './task.ts';

async function runToEnd({ runtime, onEvent, onCancel }: TaskContext, request: JobRequest): Promise<Job> {
  const id = randomUUID();
  runtime.events.on(id, onEvent);
  const job = await submitJob(runtime, { ...request, id });
  const stopListening = onCancel(() => void cancelJob(runtime, job));
  try {
    await runtime.launcher.finished(job);
  } finally {
    stopListening();
  }
  return readJob(runtime.records, id);
}

/** Runs a job and writes its exports. Throws the job's failure if it leaves no suite. */
export async function runToFolder(
  context: TaskContext,
  request: JobRequest,
  destination: Destination,
): Promise<WrittenSuite> {
  const { settings, blobs, hostModel } = context.runtime;
  announceEngine(settings, context.say, hostModel !== undefined);
  const job = await runToEnd(context, request);
  if (job.status !== 'complete' && job.status !== 'partial') {
    throw (
      job.error ??
      new CancelledError('Cancelled. Run the same command again to go on from the finished calls.')
    );
  }
  const files = await destination(await readExports(blobs, job));
  return { suite: await storedSuite(blobs, job).read(), files };
}
