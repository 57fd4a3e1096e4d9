import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { isolatedEnvironment } from './environment.ts';

export const TESTGEN = fileURLToPath(new URL('../../dist/testgen.js', import.meta.url));

/** Starts the built program in `cwd`. `ended` gives its exit code and output. */
export function startTestgen(args, { cwd, env, nodeArgs = [] }) {
  const child = spawn(process.execPath, [...nodeArgs, TESTGEN, ...args], {
    cwd,
    env: isolatedEnvironment(env),
  });
  const outputs = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, ended: outputs.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}

export function testgen(args, options) {
  return startTestgen(args, options).ended;
}
