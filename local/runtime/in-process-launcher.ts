import { CancelledError } from '../../shared/domain/errors.ts';
import type { Job } from '../../shared/domain/job.ts';
import type { Launcher, StepServices } from '../../shared/ports.ts';
import { keys } from '../../shared/storage/keys.ts';
import { WORKFLOW } from '../../shared/workflow.ts';
import { type RunStep, runWorkflow } from './run-workflow.ts';
import { STEPS } from './steps.ts';

export type HostServices = Omit<StepServices, 'signal'>;

interface Run {
  controller: AbortController;
  done: Promise<void>;
}

/** Runs each job's workflow in this process. */
export class InProcessLauncher implements Launcher {
  private readonly runs = new Map<string, Run>();

  constructor(private readonly services: HostServices) {}

  async start(job: Job): Promise<void> {
    if (this.runs.has(runKey(job))) {
      return;
    }
    const controller = new AbortController();
    const done = this.run(job, controller.signal).finally(() => this.runs.delete(runKey(job)));
    // Whoever waits in `finished` gets the failure. With nobody waiting, it must not end the process.
    done.catch(() => undefined);
    this.runs.set(runKey(job), { controller, done });
  }

  async stop(job: Job): Promise<void> {
    this.runs.get(runKey(job))?.controller.abort(new CancelledError(`Job ${job.id} was cancelled.`));
  }

  /** Resolves once the job's steps have let go. Rejects if even its failure could not be stored. */
  async finished(job: Job): Promise<void> {
    await this.runs.get(runKey(job))?.done;
  }

  private async run(job: Job, jobSignal: AbortSignal): Promise<void> {
    const runStep: RunStep = (step, state, signal) => STEPS[step](state, { ...this.services, signal });
    try {
      await runWorkflow(WORKFLOW, { jobId: job.id, attempt: job.attempt }, runStep, jobSignal);
    } catch (error) {
      if (!jobSignal.aborted) {
        throw error;
      }
    } finally {
      await this.services.blobs.deleteAll(`${keys.scratch(job)}${job.attempt}/`);
    }
  }
}

function runKey({ id, attempt }: Job): string {
  return `${id}/${attempt}`;
}
