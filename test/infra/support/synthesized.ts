import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isolatedEnvironment } from '../../support/environment.ts';

/** The template, without the bundles. In a process of its own, because CDK is slow to load under jest. */
export function synthesize(outdir) {
  const { context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
  const env = isolatedEnvironment({
    CDK_OUTDIR: outdir,
    CDK_CONTEXT_JSON: JSON.stringify({ ...context, 'aws:cdk:bundling-stacks': [], ffmpegLayer: '' }),
  });
  execFileSync(process.execPath, ['--import', 'tsx', 'infra/app.ts'], { env, stdio: 'pipe' });
  const read = (name) => JSON.parse(readFileSync(join(outdir, name), 'utf8'));
  return { template: read('Testgen.template.json'), validation: read('validation-report.json') };
}

/** A string of the template, with `placeholder` where CloudFormation would fill in a value. */
export function flattened(value, placeholder = '<ref>') {
  if (typeof value === 'string') {
    return value;
  }
  return value['Fn::Join']?.[1].map((part) => flattened(part, placeholder)).join('') ?? placeholder;
}
