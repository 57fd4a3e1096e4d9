import { CancelledError, ModelAccessError, ModelCallError } from '../domain/errors.ts';
import type { Job } from '../domain/job.ts';
import { PERSONAS } from '../domain/personas.ts';
import type { StepServices } from '../ports.ts';
import type { StepName } from '../workflow.ts';
import { CutOffError } from './ask-in-parts.ts';
import { askSlot } from './calls/ask-slot.ts';
import { CallContext } from './calls/call-context.ts';
import { UnreachableError } from './calls/explain-fault.ts';
import { FinishedCall } from './calls/finished-call.ts';
import type { Answer, Ask, Models } from './models.ts';
import { hasVision, ownSlot, slotsFor, titleOf } from './slots.ts';
import { readUsage } from './spend.ts';

/** Asks the role's own slot, and then any that may stand in for it. Slots that are known to be down come last. */
async function askAnySlot<T>(
  context: CallContext,
  ask: Ask<T>,
  finished: FinishedCall<T>,
): Promise<Answer<T>> {
  const endpoints = slotsFor(context.services.settings, ask.role).map((slot) => context.endpointOf(slot));
  const [own] = endpoints;
  let firstFailure: unknown;
  for (const endpoint of endpoints.toSorted((a, b) => Number(a.isDown) - Number(b.isDown))) {
    const slotId = endpoint.slot.id;
    try {
      const { value, rejected } = await askSlot(context, endpoint, ask, (usable) =>
        finished.keep(slotId, usable),
      );
      if (own && endpoint !== own) {
        await context.notify(
          `${titleOf(own.slot)} could not give a review, so slot "${slotId}" stood in for it.`,
        );
      }
      return { value, slotId, rejected };
    } catch (error) {
      if (!(error instanceof ModelCallError)) {
        throw error;
      }
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}

async function askFor<T>(context: CallContext, ask: Ask<T>): Promise<Answer<T>> {
  const { job, services } = context;
  if (services.signal.aborted) {
    throw new CancelledError('The job was stopped.');
  }
  const slot = ownSlot(services.settings, ask.role);
  const finished = new FinishedCall(context, ask, slot);
  const earlier = await finished.find();
  if (earlier) {
    return earlier;
  }
  try {
    return await askAnySlot(context, ask, finished);
  } catch (error) {
    if (error instanceof CutOffError) {
      error.rememberSplit = () => finished.keepAsSplit();
    }
    // A generator that was never reached has a wrong address or no server, and every section would fail alike.
    if (error instanceof UnreachableError && ask.role === 'generator') {
      const { bySlot } = await readUsage(services.records, job.id);
      throw bySlot[slot.id] ? error : new ModelAccessError(error.message);
    }
    throw error;
  }
}

/** One step's access to its job's models. Cheap: a vendor's SDK loads on the first call to it. */
export function openModels(job: Job, services: StepServices, step: StepName): Models {
  const { settings } = services;
  if (job.options.review) {
    // Found now, the lack of a reviewer costs nothing.
    ownSlot(settings, PERSONAS[0]);
  }
  const context = new CallContext(job, services, step);
  return {
    askFor: (ask) => askFor(context, ask),
    hasVision: hasVision(settings),
    contextTokens: (role) => ownSlot(settings, role).contextTokens,
  };
}
