import { CancelledError } from '../../domain/errors.ts';
import type { Progress } from '../../domain/events.ts';
import { hasEnded, type Job } from '../../domain/job.ts';
import type { StepServices } from '../../ports.ts';
import { publish } from '../../storage/event-log.ts';
import { readJob } from '../../storage/job-store.ts';
import type { State } from '../../workflow.ts';
import { Scratch } from './scratch.ts';

/** A unit of the workflow. Any step may run twice with the same state, and must then do no harm. */
export type Step = (state: State, services: StepServices) => Promise<State>;

export interface StepContext {
  job: Job;
  services: StepServices;
  scratch: Scratch;
  publish(progress: Progress): Promise<void>;
}

/** Makes a step that runs only while its attempt of the job is still wanted. */
export function jobStep(run: (state: State, context: StepContext) => Promise<State>): Step {
  return async (state, services) => {
    const job = await readJob(services.records, state.jobId);
    if (hasEnded(job) || job.attempt !== state.attempt) {
      throw new CancelledError(`Job ${job.id} has ended.`);
    }
    return run(state, {
      job,
      services,
      scratch: new Scratch(services.blobs, job),
      publish: (progress) => publish(services, job, progress),
    });
  };
}

/** A part of the state that the workflow always sets before this step. */
export function required<K extends keyof State>(state: State, key: K): NonNullable<State[K]> {
  const value = state[key];
  if (value === undefined) {
    throw new Error(`The workflow reached this step without "${key}" in its state.`);
  }
  return value;
}
