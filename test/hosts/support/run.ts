import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { isolatedEnvironment } from '../../support/environment.ts';

/** The environment of a user's shell: `npm run` tells its children to install into this checkout. */
export function shellEnvironment(overrides) {
  const isFromNpmRun = /^npm_(package_|lifecycle_|command|config_(local_|global_)?prefix)/;
  return Object.fromEntries(
    Object.entries(isolatedEnvironment(overrides)).filter(([name]) => !isFromNpmRun.test(name)),
  );
}

/** Runs a program that must succeed, and gives its stdout. */
export async function run(program, args, { cwd, env } = {}) {
  const options = { cwd, env: shellEnvironment(env), maxBuffer: 1 << 26 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
