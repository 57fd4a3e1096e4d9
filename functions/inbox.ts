import { dropHost } from './aws/drop-host.ts';
import { dropIn } from './aws/s3-drop.ts';
import { bucket, s3 } from './aws/stores.ts';
import { acceptDrop } from './drops/accept-drop.ts';
import { logger, observed } from './support/telemetry.ts';

export const handler = observed(async (event: unknown): Promise<void> => {
  const drop = await dropIn(s3, bucket, event);
  if (drop) {
    await acceptDrop(dropHost, drop);
    logger.info('Drop handled', { version: drop.version });
  }
});
