import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Lambda } from '@aws-sdk/client-lambda';
import { standInEnvironment, startStandIn } from './stand-in.ts';

export const ADMIN = 'admin@example.com';

function folderOf(root, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  return root;
}

/** A layer that hands over to this machine's ffmpeg, unless FFMPEG_LAYER names a prepared one. */
function ffmpegLayer(folder) {
  if (process.env.FFMPEG_LAYER) {
    return process.env.FFMPEG_LAYER;
  }
  const find =
    'command -v ffmpeg || { echo "ffmpeg is missing. Install it: apt install ffmpeg" >&2; exit 1; }';
  const ffmpeg = execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim();
  return folderOf(join(folder, 'layer'), { 'bin/ffmpeg': `#!/bin/sh\nexec '${ffmpeg}' "$@"\n` });
}

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

/** The template names the socket by its address on AWS. The stand-in serves it under a path. */
async function pointAtSocket({ STAND_IN_URL: url, NODE_EXTRA_CA_CERTS: certificate }) {
  const lambda = new Lambda({
    endpoint: url,
    requestHandler: { httpsAgent: { ca: readFileSync(certificate) } },
    region: 'us-east-1',
    credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' },
  });
  for (const { FunctionName, Environment } of (await lambda.listFunctions({})).Functions) {
    const moved = Object.entries(Environment.Variables).map(([name, value]) => {
      const [, scheme, api, stage] = /^(ws|http)s:\/\/(\w+)\.execute-api\.[^/]+\/(.*)/.exec(value) ?? [];
      return [name, api ? `${url.replace('http', scheme)}/_aws/execute-api/${api}/${stage}` : value];
    });
    await lambda.updateFunctionConfiguration({
      FunctionName,
      Environment: { Variables: Object.fromEntries(moved) },
    });
  }
}

/** Starts a stand-in that ends with this process, and runs `npm run deploy` on it. Gives the environment to use it. */
export async function deployToStandIn() {
  const folder = mkdtempSync(join(tmpdir(), 'testgen-aws-'));
  const layer = ffmpegLayer(folder);
  const web = folderOf(join(folder, 'web'), { 'index.html': '<!doctype html>', 'assets/app-1a2b.js': '' });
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
  const options = ['--yes', '--admin', ADMIN, '--web', web, '--output', join(folder, 'cdk.out')];
  console.error(`Deploying to the stand-in at ${standIn.url}`);
  const deploy = spawnSync('npm', ['run', 'deploy', '--', ...options, '-c', `ffmpegLayer=${layer}`], { env });
  if (deploy.status !== 0) {
    console.error(`${deploy.stdout}${deploy.stderr}`);
    process.exit(1);
  }
  await pointAtSocket(env);
  return env;
}

/** Runs a command against a newly deployed stand-in, and exits as it does. */
export async function runOnStandIn(command, args) {
  const child = spawn(command, args, { env: await deployToStandIn(), stdio: 'inherit' });
  const [code] = await once(child, 'close');
  process.exit(code ?? 1);
}
