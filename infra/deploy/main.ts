// `npm run deploy`: from a checkout to a working stack. docs/deploy.md describes the options.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { failureOf } from '../../shared/domain/errors.ts';
import { type Outputs, outputsSchema } from '../outputs.ts';
import { FFMPEG_LAYER, holdsFfmpeg } from '../reader-options.ts';
import { addAdmin } from './add-admin.ts';
import { publishWeb } from './publish-web.ts';

const CDK = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
const BUILT_WEB = 'dist/web';

interface Options {
  admin?: string;
  context?: string[];
  video: boolean;
  web?: string;
  output: string;
  yes?: boolean;
}

/** npm and CDK explain their own failures. */
function npmRun(script: string): boolean {
  return spawnSync(`npm run --silent ${script}`, { stdio: 'inherit', shell: true }).status === 0;
}

function cdk(...args: string[]): void {
  if (spawnSync(process.execPath, [CDK, ...args], { stdio: 'inherit' }).status !== 0) {
    throw new Error(`cdk ${args[0]} failed.`);
  }
}

function prepare({ web, video, context = [] }: Options): void {
  if (!web && !npmRun('build')) {
    throw new Error('The web app did not build.');
  }
  const hasLayer = holdsFfmpeg(FFMPEG_LAYER) || context.some((pair) => pair.startsWith('ffmpegLayer='));
  if (video && !hasLayer && !npmRun('layer:ffmpeg')) {
    throw new Error('The ffmpeg layer could not be prepared. To deploy without it, add --no-video.');
  }
}

function deployStack({ output, video, context = [], yes }: Options): Outputs {
  const outputsFile = join(output, 'outputs.json');
  const pairs = video ? context : [...context, 'ffmpegLayer='];
  cdk('synth', '--quiet', '--output', output, ...pairs.flatMap((pair) => ['--context', pair]));
  cdk('bootstrap', '--app', output);
  cdk('deploy', '--app', output, '--outputs-file', outputsFile, ...(yes ? ['--require-approval=never'] : []));
  const [outputs] = Object.values(JSON.parse(readFileSync(outputsFile, 'utf8')));
  return outputsSchema.parse(outputs);
}

async function deploy(options: Options): Promise<void> {
  prepare(options);
  const outputs = deployStack(options);
  await publishWeb(options.web ?? BUILT_WEB, outputs.WebBucket);
  if (options.admin) {
    const isNew = await addAdmin(outputs.UserPool, options.admin);
    console.log(`${options.admin} is an admin${isNew ? ', and has been sent a temporary password' : ''}.`);
  }
  console.log(`
Deployed.
  Web app and API:  ${outputs.Url}
  Drop a file:      aws s3 cp SPEC s3://${outputs.Bucket}/inbox/default/
  Use a model:      aws secretsmanager put-secret-value --secret-id ${outputs.SettingsSecret} --secret-string file://testgen.config.json
`);
}

const program = new Command('npm run deploy --')
  .description('Deploys testgen to the account and region of your AWS credentials.')
  .option('--admin <email>', 'add this user as an admin of every project')
  .option('-c, --context <name=value...>', 'alarmEmail, batchSchedule, ffmpegLayer or stackName')
  .option('--no-video', 'deploy without the ffmpeg layer, so that video is refused')
  .option('--web <folder>', `publish this folder instead of building ${BUILT_WEB}`)
  .option('--output <folder>', 'where the template, the bundles and outputs.json go', 'cdk.out')
  .option('--yes', 'do not ask before granting permissions')
  .parse();

await deploy(program.opts()).catch((error) => program.error(failureOf(error).message));
