import { z } from 'zod';
import { sockets } from './aws/gateway-sockets.ts';
import { observed } from './support/telemetry.ts';

/** The partition of a job's event log. The event source mapping lets no other through. */
const EVENT_LOG = 'events#';

const keysSchema = z.object({ pk: z.object({ S: z.string().startsWith(EVENT_LOG) }) });
const streamSchema = z.object({ Records: z.array(z.object({ dynamodb: z.object({ Keys: keysSchema }) })) });

export const handler = observed(async (event: unknown): Promise<void> => {
  const partitions = streamSchema.parse(event).Records.map(({ dynamodb }) => dynamodb.Keys.pk.S);
  const jobIds = new Set(partitions.map((partition) => partition.slice(EVENT_LOG.length)));
  await Promise.all([...jobIds].map((jobId) => sockets.push({ jobId })));
});
