import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';

const CDK = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');

const outputsSchema = z.object({ Bucket: z.string(), SettingsSecret: z.string() });

const { values } = parseArgs({
  options: {
    context: { type: 'string', short: 'c', multiple: true, default: [] },
    output: { type: 'string', default: 'cdk.out' },
    yes: { type: 'boolean', default: false },
  },
});

/** CDK explains its own failures. */
function cdk(...args: string[]): void {
  const { status } = spawnSync(process.execPath, [CDK, ...args], { stdio: 'inherit' });
  if (status !== 0) {
    process.exit(status ?? 1);
  }
}

const outputsFile = join(values.output, 'outputs.json');
cdk('synth', '--quiet', '--output', values.output, ...values.context.flatMap((pair) => ['--context', pair]));
cdk('bootstrap', '--app', values.output);
cdk(
  'deploy',
  '--app',
  values.output,
  '--outputs-file',
  outputsFile,
  ...(values.yes ? ['--require-approval=never'] : []),
);
const outputs = outputsSchema.parse(Object.values(JSON.parse(readFileSync(outputsFile, 'utf8')))[0]);

console.log(`
Deployed. Next (docs/deploy.md):
  aws s3 cp SPEC s3://${outputs.Bucket}/inbox/default/
  aws secretsmanager put-secret-value --secret-id ${outputs.SettingsSecret} --secret-string file://testgen.config.json
`);
