import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '../../support/stores.ts';
import { run } from './run.ts';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
export const INSTALL_MS = 900_000;

async function installGlobally(source) {
  const prefix = temporaryFolder();
  await run('npm', ['install', '--global', '--prefer-offline', '--prefix', prefix, source], { cwd: prefix });
  return { bin: join(prefix, 'bin'), root: join(prefix, 'lib/node_modules/testcase-generator') };
}

export async function installFromTarball() {
  const folder = temporaryFolder();
  const name = await run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: CHECKOUT });
  return installGlobally(join(folder, name.trim()));
}

/** From a new repository with the checkout's files as they are now, committed or not. */
export async function installFromGit() {
  const cwd = temporaryFolder();
  const listed = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: CHECKOUT,
  });
  for (const path of listed.split('\0').filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, path), join(cwd, path));
  }
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run('git', ['init', '--quiet'], { cwd });
  await run('git', ['add', '.'], { cwd });
  await run('git', [...author, 'commit', '--quiet', '--message', 'Test'], { cwd });
  return installGlobally(`git+file://${cwd}`);
}
