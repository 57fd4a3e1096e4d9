import { parseArgs } from 'node:util';
import { relayThrough } from './relay.ts';
import { startFakeModel } from './server.ts';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '0' }, relay: { type: 'string' } },
});
const relay = values.relay && { answer: relayThrough(values.relay), keepAliveMs: 15_000 };
const model = await startFakeModel({ port: Number(values.port), ...relay });
console.log(`The scripted model listens on ${model.url} (OpenAI base URL: ${model.url}/v1).`);
