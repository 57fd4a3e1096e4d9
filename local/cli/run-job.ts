import { randomUUID } from 'node:crypto';
import { CancelledError } from '../../shared/domain/errors.ts';
import type { Job } from '../../shared/domain/job.ts';
import type { Format, JobOptions } from '../../shared/domain/options.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import type { Suite } from '../../shared/domain/suite.ts';
import { cancelJob } from '../../shared/jobs/cancel-job.ts';
import { type JobRequest, submitJob } from '../../shared/jobs/submit-job.ts';
import { suiteSummary } from '../../shared/jobs/suite-summary.ts';
import { describeSlots } from '../../shared/llm/slots.ts';
import { readJob } from '../../shared/storage/job-store.ts';
import { storedSuite } from '../../shared/storage/suite-store.ts';
import type { Runtime } from '../runtime/open-runtime.ts';
import { copyExports } from '../runtime/output-folder.ts';
import { EXIT } from './exit-codes.ts';
import { progressDisplay } from './progress-display.ts';
import { print, say } from './terminal.ts';

export interface JobFlags {
  out?: string;
  force?: boolean;
  format?: Format[];
  review: boolean;
  library?: string[];
  config?: string;
  maxCost?: number;
  fresh?: boolean;
  json?: boolean;
}

export function optionsFrom(flags: JobFlags): Partial<JobOptions> {
  // Commander sets `review` to true when --no-review is absent, which must leave the setting in force.
  const review = flags.review ? undefined : false;
  return { formats: flags.format, review, maxCostUsd: flags.maxCost, fresh: flags.fresh };
}

/** Says where the specification is about to go, before any of it does. */
export function announceEngine(settings: Settings): void {
  const slots = describeSlots(settings).filter(({ used }) => used);
  if (slots.length === 0) {
    say('No model is configured, so the rules engine drafts the cases and nothing leaves this machine.');
  }
  for (const { name, host } of slots) {
    say(`Using ${name} at ${host}`);
  }
}

/** Runs a job to its end with live progress. Ctrl-C cancels it. */
async function runToEnd(runtime: Runtime, request: JobRequest): Promise<Job> {
  const id = randomUUID();
  runtime.events.on(id, progressDisplay());
  const job = await submitJob(runtime, { ...request, id });
  const cancel = (): void => void cancelJob(runtime, job);
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  try {
    await runtime.launcher.finished(job);
  } finally {
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
  return readJob(runtime.records, id);
}

export function printSuite(suite: Suite, files: string[], flags: JobFlags): void {
  if (flags.json) {
    say(suiteSummary(suite, files));
    process.stdout.write(`${JSON.stringify(suite, null, 2)}\n`);
  } else {
    print(suiteSummary(suite, files));
  }
}

/** Runs a job, writes its exports to `folder`, prints the summary and returns the exit code. */
export async function runJob(
  runtime: Runtime,
  request: JobRequest,
  folder: string,
  flags: JobFlags,
): Promise<number> {
  const job = await runToEnd(runtime, request);
  if (job.status !== 'complete' && job.status !== 'partial') {
    throw (
      job.error ??
      new CancelledError('Cancelled. Run the same command again to go on from the finished calls.')
    );
  }
  const files = await copyExports(runtime.blobs, job, folder);
  const suite = await storedSuite(runtime.blobs, job).read();
  printSuite(suite, files, flags);
  return EXIT[job.status];
}
