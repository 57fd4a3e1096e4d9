import { endJob } from '../storage/end-job.ts';
import { required, type Step } from './support/step.ts';

/** Every failure ends in a stored status. A job that had already ended keeps its ending, and gets its final event. */
export const failJob: Step = async (state, services) => {
  const error = required(state, 'error');
  await endJob(services, { id: state.jobId, attempt: state.attempt }, { status: 'failed', error });
  return state;
};
