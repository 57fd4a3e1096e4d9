import { DeleteObjectCommand } from '@aws-sdk/client-s3';
import type { DropHost } from '../drops/drop-line.ts';
import { count, reportError } from '../support/telemetry.ts';
import { launcher } from './job-services.ts';
import { loadSettings } from './settings.ts';
import { bucket, s3, stores } from './stores.ts';

export const dropHost: DropHost = {
  ...stores,
  launcher,
  loadSettings,
  async deleteBlob(Key) {
    await s3.send(new DeleteObjectCommand({ Bucket: bucket, Key }));
  },
  onRefused(error) {
    reportError(error);
    count('DropsRefused');
  },
};
