import { z } from 'zod';
import { failureOf, InputError } from '../shared/domain/errors.ts';
import { startBatch } from '../shared/jobs/batch/run-batch.ts';
import { keys } from '../shared/storage/keys.ts';
import { dropHost } from './aws/drop-host.ts';
import { jobServices } from './aws/job-services.ts';
import { namesUnderBatch, S3BatchFolder } from './aws/s3-batch-folder.ts';
import { bucket, s3, stores } from './aws/stores.ts';
import { DropLine } from './drops/drop-line.ts';
import { leaveReason } from './drops/exports-folder.ts';
import { logger, observed, reportError } from './support/telemetry.ts';

/** Scheduler gives the same time when it tries again, so that starts no second run. A run by hand gives none. */
const scheduledSchema = z.object({ time: z.iso.datetime().catch(() => new Date().toISOString()) });

async function startRun(projectId: string, id: string): Promise<void> {
  try {
    const run = await startBatch(await jobServices(), new S3BatchFolder(s3, bucket, projectId), id);
    logger.info('Batch running', { projectId, batchId: run.id });
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    reportError(error);
    await leaveReason(stores.blobs, keys.batchExports({ projectId, id }), failureOf(error));
  }
}

export const handler = observed(async (event: unknown): Promise<void> => {
  const id = scheduledSchema.parse(event).time.replace(/[:.]/g, '-');
  const runs = (await namesUnderBatch(s3, bucket)).map((name) => startRun(name, id));
  // Step Functions does not promise to announce each ending, and a line of drops would wait for one for ever.
  const lines = (await DropLine.allBusy(dropHost)).map((line) => line.advance());
  const failed = (await Promise.allSettled([...runs, ...lines])).find(({ status }) => status === 'rejected');
  if (failed?.status === 'rejected') {
    throw failed.reason;
  }
});
