// `npm run test:aws`: deploys the stack to a stand-in as `npm run deploy` would, then runs test/aws against it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { standInEnvironment, startStandIn } from './support/stand-in.ts';

/** A layer that hands over to this machine's ffmpeg. */
function ffmpegLayer(folder) {
  const script =
    'command -v ffmpeg || { echo "ffmpeg is missing. Install it: apt install ffmpeg" >&2; exit 1; }';
  const ffmpeg = execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim();
  const layer = join(folder, 'ffmpeg-layer');
  mkdirSync(join(layer, 'bin'), { recursive: true });
  writeFileSync(join(layer, 'bin', 'ffmpeg'), `#!/bin/sh\nexec '${ffmpeg}' "$@"\n`, { mode: 0o755 });
  return layer;
}

async function npmRun(script, args, env, stdio) {
  const child = spawn('npm', ['run', '--silent', script, '--', ...args], { env, stdio });
  const output = [];
  child.stdout?.on('data', (chunk) => output.push(chunk));
  child.stderr?.on('data', (chunk) => output.push(chunk));
  const [code] = await once(child, 'close');
  if (code !== 0) {
    console.error(Buffer.concat(output).toString());
    process.exit(code ?? 1);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'testgen-aws-'));
const layer = ffmpegLayer(folder);
const standIn = await startStandIn(folder);
process.on('exit', () => {
  standIn.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

const env = {
  ...standInEnvironment(standIn.url, folder),
  STAND_IN_URL: standIn.url,
  STAND_IN_FOLDER: folder,
};
console.log(`Deploying to the stand-in at ${standIn.url}`);
await npmRun(
  'deploy',
  ['--yes', '--output', join(folder, 'cdk.out'), '-c', `ffmpegLayer=${layer}`],
  env,
  'pipe',
);
// One at a time, because the tests share the stack's settings.
await npmRun('jest', ['--selectProjects', 'aws', '--runInBand', ...process.argv.slice(2)], env, 'inherit');
process.exit();
