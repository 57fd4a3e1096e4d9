import { z } from 'zod';
import type { Job } from '../../shared/domain/job.ts';
import type { Stores } from '../../shared/ports.ts';
import { endJob } from '../../shared/storage/end-job.ts';
import { stateSchema } from '../../shared/workflow.ts';
import { failureFrom } from './task-input.ts';

const statusChangeSchema = z.object({
  detail: z.object({
    status: z.enum(['SUCCEEDED', 'FAILED', 'TIMED_OUT', 'ABORTED']),
    input: z.string(),
    error: z.string().nullish(),
    cause: z.string().nullish(),
  }),
});
type Execution = z.infer<typeof statusChangeSchema>['detail'];

function endingOf({ status, error, cause }: Execution): Parameters<typeof endJob>[2] {
  switch (status) {
    case 'ABORTED':
      return { status: 'cancelled' };
    case 'TIMED_OUT': {
      const message =
        'The job ran out of time. Resume it: the calls that it finished are not paid for again.';
      return { status: 'failed', error: { name: 'TimeoutError', message } };
    }
    default:
      return { status: 'failed', error: failureFrom({ Error: error, Cause: cause }) };
  }
}

/**
 * Ends the job of an execution that has ended, unless its own steps did. None of them runs when an execution
 * times out, is aborted or breaks a limit of the service. Undefined if the job has since been resumed.
 */
export async function endJobOfExecution(stores: Stores, event: unknown): Promise<Job | undefined> {
  const execution = statusChangeSchema.parse(event).detail;
  const { jobId, attempt } = stateSchema.parse(JSON.parse(execution.input));
  const job = await endJob(stores, { id: jobId, attempt }, endingOf(execution));
  return job.attempt === attempt ? job : undefined;
}
