import { failureOf, InputError, SettingsError } from '../shared/domain/errors.ts';
import { variable } from './aws/environment.ts';
import { jobServices } from './aws/job-services.ts';
import { dropIn } from './aws/s3-drop.ts';
import { s3, stores } from './aws/stores.ts';
import { exportPrefixOf, leaveReason, submitDrop } from './support/submit-drop.ts';
import { count, logger, observed, reportError } from './support/telemetry.ts';

export const handler = observed(async (event: unknown): Promise<void> => {
  const drop = await dropIn(s3, variable('BUCKET'), event);
  if (!drop) {
    return;
  }
  try {
    const job = await submitDrop(await jobServices(), drop);
    logger.info('Drop accepted', { jobId: job.id, version: drop.version });
  } catch (error) {
    if (!(error instanceof InputError || error instanceof SettingsError)) {
      throw error;
    }
    reportError(error);
    count('DropsRefused');
    await leaveReason(stores.blobs, exportPrefixOf(drop), failureOf(error));
  }
});
