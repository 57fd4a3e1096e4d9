import { S3Client } from '@aws-sdk/client-s3';
import type { Stores } from '../../shared/ports.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { variable } from './environment.ts';
import { records } from './records.ts';
import { S3Blobs } from './s3-blobs.ts';

export const s3 = new S3Client(CLIENT_OPTIONS);
export const bucket = variable('BUCKET');

export const stores: Stores = {
  blobs: new S3Blobs(s3, bucket),
  records,
  // The table's stream carries each stored event to the sockets, so no step waits for a push.
  progress: { push: async () => {} },
};
