import { z } from 'zod';
import { sockets } from './aws/gateway-sockets.ts';
import { observed } from './support/telemetry.ts';

const socketEventSchema = z.object({
  requestContext: z.object({
    eventType: z.enum(['CONNECT', 'MESSAGE', 'DISCONNECT']),
    connectionId: z.string(),
  }),
  queryStringParameters: z.object({ ticket: z.string().optional() }).nullish(),
  body: z.string().nullish(),
});

export const handler = observed(async (event: unknown): Promise<{ statusCode: number }> => {
  const { requestContext, queryStringParameters, body } = socketEventSchema.parse(event);
  const { eventType, connectionId } = requestContext;
  if (eventType === 'CONNECT') {
    return { statusCode: (await sockets.connect(connectionId, queryStringParameters?.ticket)) ? 200 : 401 };
  }
  await (eventType === 'MESSAGE'
    ? sockets.receive(connectionId, body ?? '')
    : sockets.disconnect(connectionId));
  return { statusCode: 200 };
});
