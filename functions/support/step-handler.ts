import type { Handler } from 'aws-lambda';
import type { StepServices } from '../../shared/ports.ts';
import type { Step } from '../../shared/steps/support/step.ts';
import type { State } from '../../shared/workflow.ts';
import { stores } from '../aws/stores.ts';
import { stateFrom } from './task-input.ts';
import { logger, observed } from './telemetry.ts';
import { whileJobRuns } from './while-job-runs.ts';

/** What only some steps get, so that the others neither bundle it nor are granted it. */
export type Extras = Partial<Omit<StepServices, 'signal' | 'deadline'>>;

/** Stands in for a service that this function does not get. A default would let a step go wrong quietly. */
function withheld<T extends object>(name: string): T {
  return new Proxy({} as T, {
    get() {
      throw new Error(
        `This step's function is not given "${name}". Add it to its handler and to its grants.`,
      );
    },
  });
}

export function stepHandler(step: Step, extras?: () => Promise<Extras>): Handler<unknown, State> {
  return observed(async (input, context) => {
    const startedAt = Date.now();
    const deadline = startedAt + context.getRemainingTimeInMillis();
    const state = stateFrom(input);
    const { jobId, attempt, section, round, persona } = state;
    logger.appendKeys({ jobId, attempt, section, round, persona });

    const services: Omit<StepServices, 'signal'> = {
      ...stores,
      settings: withheld('settings'),
      video: withheld('video'),
      deadline,
      ...(await extras?.()),
    };
    const next = await whileJobRuns(stores.records, state, (signal) => step(state, { ...services, signal }));
    logger.info('Step ended', { milliseconds: Date.now() - startedAt, handledError: state.error?.name });
    return next;
  });
}
