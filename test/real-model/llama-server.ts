import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isolatedEnvironment } from '../support/environment.ts';

/** Serves a GGUF file with llama.cpp on loopback. Resolves, once it is listening, to a function that stops it. */
export async function startLlamaServer({ model, port, contextTokens, threads, logFile }) {
  const flags = { model, host: '127.0.0.1', port, 'ctx-size': contextTokens, threads, parallel: 1 };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const log = openSync(logFile, 'w');
  const server = spawn(process.env.LLAMA_SERVER ?? 'llama-server', args, {
    env: isolatedEnvironment(),
    stdio: ['ignore', log, log],
  });
  await once(server, 'spawn').catch(() => {
    throw new Error('llama-server was not found. Install llama.cpp, or set LLAMA_SERVER to the program.');
  });
  // Its own log is asked and not the port, on which something else might be answering.
  while (!readFileSync(logFile, 'utf8').includes('server is listening')) {
    if (server.exitCode !== null || server.signalCode !== null) {
      throw new Error(`llama-server stopped before it was ready. See ${logFile}.`);
    }
    await sleep(200);
  }
  return () => server.kill('SIGKILL');
}
