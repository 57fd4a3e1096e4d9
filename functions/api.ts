import { getConnInfo, streamHandle } from '@hono/aws-lambda';
import { Hono } from 'hono';
import { createApp } from '../shared/api/app.ts';
import { cognito } from './aws/cognito.ts';
import { variable } from './aws/environment.ts';
import { launcher } from './aws/job-services.ts';
import { s3Links } from './aws/s3-links.ts';
import { loadSettings } from './aws/settings.ts';
import { bucket, s3, stores } from './aws/stores.ts';
import { LatestSettings } from './support/latest-settings.ts';
import { logger, reportError } from './support/telemetry.ts';

const settings = new LatestSettings(loadSettings);

// Made once, because the issuer's keys and the rate limits live in it.
const app = createApp({
  ...stores,
  launcher,
  get settings() {
    return settings.current();
  },
  auth: { issuer: cognito() },
  links: s3Links(s3, bucket),
  limits: {
    // Lambda takes an event of 6 MB, and the body reaches it as base64.
    bodyBytes: 4 * 1024 * 1024,
    // The function and API Gateway both stop at 15 minutes.
    streamMs: 14 * 60_000,
    // CloudFront waits a minute for each packet.
    silenceMs: 50_000,
  },
  socketUrl: variable('SOCKET_URL'),
  estimate: async (request) => (await import('./aws/remote-estimate.ts')).remoteEstimate(request),
  clientAddress: (context) => getConnInfo(context).remote.address,
  log: (entry) => logger.info('Request', { ...entry }),
  logFault: ({ error, ...place }) => reportError(error, place),
});

const withFreshSettings = new Hono().all('*', async ({ req, env }) => {
  await settings.refresh();
  return app.fetch(req.raw, env);
});

export const handler = streamHandle(withFreshSettings);
