import { parseArgs } from 'node:util';
import { relayThrough } from './relay.ts';
import { startFakeModel } from './server.ts';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '0' }, relay: { type: 'string' } },
});
const model = await startFakeModel({
  port: Number(values.port),
  answer: values.relay ? relayThrough(values.relay) : undefined,
});
console.log(`The scripted model listens on ${model.url} (OpenAI base URL: ${model.url}/v1).`);
