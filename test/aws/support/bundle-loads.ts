import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ACCESS } from '../../../infra/access.ts';
import { bundleFunction } from '../../../infra/bundle.ts';
import { isolatedEnvironment } from '../../support/environment.ts';

const VARIABLES = 'BUCKET TABLE STATE_MACHINE ISSUER CLIENT_ID SIGN_IN_URL SOCKET_URL SOCKET_ENDPOINT';
const env = isolatedEnvironment({
  ...Object.fromEntries(VARIABLES.split(' ').map((name) => [name, 'http://127.0.0.1:9'])),
  NODE_NO_WARNINGS: '1',
});

const TIME_LOAD = `
  globalThis.awslambda = { streamifyResponse: (handler) => handler };
  const startedAt = performance.now();
  await import(process.argv[1]);
  console.log(performance.now() - startedAt);
`;

function loadTime(entry) {
  const args = ['--input-type=module', '--eval', TIME_LOAD, pathToFileURL(entry).href];
  return Number(execFileSync(process.execPath, args, { env, encoding: 'utf8' }));
}

/** Builds every function's bundle under `folder`. `milliseconds` is the median load, each in a new process. */
export function bundleLoads(folder, runs = 3) {
  return Object.keys(ACCESS).map((name) => {
    const bundle = bundleFunction(name, join(folder, name));
    const times = Array.from({ length: runs }, () => loadTime(bundle.entry)).sort((a, b) => a - b);
    return { name, ...bundle, milliseconds: Math.round(times[Math.floor(runs / 2)]) };
  });
}
