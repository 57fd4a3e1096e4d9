import { setTimeout as sleep } from 'node:timers/promises';
import { CancelledError, ModelCallError, OutOfTimeError } from '../../domain/errors.ts';
import type { Dialect } from '../clients/dialect.ts';
import { ModelFault } from '../clients/fault.ts';
import { bounded } from '../replies/loops.ts';
import { titleOf } from '../slots.ts';
import type { CallContext } from './call-context.ts';
import { explainFault } from './explain-fault.ts';
import { isPassing, pauseAfter } from './retry-policy.ts';
import { type Call, LoopError, OverthoughtError, Try } from './try-call.ts';

/** Left for a step to store what it has before its host kills it. */
const WRAP_UP_MS = 10_000;
/** With no deadline, this still ends a stream that is kept alive and never finishes. Local models queue for long. */
const LONGEST_CALL_MS = 6 * 3_600_000;

/** A call that has failed this often when time runs out would fare no better in another run of its step. */
const FAULTS_TO_BLAME_THE_MODEL = 3;

function timeAllowed(deadline: number | undefined): number {
  if (deadline === undefined) {
    return LONGEST_CALL_MS;
  }
  const left = Math.max(0, deadline - Date.now());
  return Math.max(left - WRAP_UP_MS, left / 2);
}

/** The tries of one call. */
class Tries<T> {
  private readonly faults: ModelFault[] = [];
  private needsRoomToThink = false;

  constructor(
    private readonly context: CallContext,
    private call: Call<T>,
    private readonly signal: AbortSignal,
    private readonly endsAt: number,
  ) {}

  async untilAnswered(): Promise<T> {
    for (;;) {
      const { dialect } = this.call.endpoint;
      const outputTokens = this.needsRoomToThink ? dialect.mostOutputTokens : dialect.outputTokens;
      await this.context.notify(...dialect.notices);
      const next = new Try(this.context, this.call, outputTokens);
      try {
        return await next.run(this.signal);
      } catch (error) {
        await this.recoverFrom(error, dialect);
      }
    }
  }

  /** The error for a call that cannot end in the time allowed. */
  outOfTime(): Error {
    const { slot } = this.call.endpoint;
    const fault = this.faults.at(-1);
    const message = `${titleOf(slot)} had not answered when the time for this step ran out.`;
    if (this.context.services.deadline && this.faults.length < FAULTS_TO_BLAME_THE_MODEL) {
      return new OutOfTimeError(message);
    }
    return fault ? explainFault(fault, slot) : new ModelCallError(message);
  }

  /** Returns when it is time for the next try, and throws if there is to be none. */
  private async recoverFrom(error: unknown, used: Dialect): Promise<void> {
    const canThinkMore = !this.needsRoomToThink && used.outputTokens < used.mostOutputTokens;
    if (error instanceof OverthoughtError && canThinkMore) {
      this.needsRoomToThink = true;
    } else if (error instanceof LoopError) {
      const { question } = this.call;
      const schema = bounded(question.schema, error.listLength);
      this.call = { ...this.call, question: { ...question, schema, isBounded: true } };
      await this.context.notify(error.message);
    } else if (this.signal.aborted || !(error instanceof ModelFault)) {
      throw error;
    } else if (!this.call.endpoint.adapt(used, error)) {
      await this.pauseOrGiveUp(error);
    }
  }

  private async pauseOrGiveUp(fault: ModelFault): Promise<void> {
    const { endpoint } = this.call;
    const pause = pauseAfter(fault, this.faults, endpoint.isDown);
    this.faults.push(fault);
    if (pause === undefined) {
      if (isPassing(fault)) {
        endpoint.markDown();
      }
      throw explainFault(fault, endpoint.slot);
    }
    if (Date.now() + pause >= this.endsAt) {
      throw this.outOfTime();
    }
    if (fault.kind === 'throttled') {
      await this.context.notify(
        `${titleOf(endpoint.slot)} is being throttled, so it gets fewer calls at once for now.`,
      );
    }
    await sleep(pause, undefined, { signal: this.signal });
  }
}

/** Makes one call to one slot, trying again while that may help and the step has time. */
export async function callWithRetries<T>(context: CallContext, call: Call<T>): Promise<T> {
  const { signal: cancelled, deadline } = context.services;
  const allowed = timeAllowed(deadline);
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(), allowed);
  const tries = new Tries(context, call, AbortSignal.any([cancelled, clock.signal]), Date.now() + allowed);
  try {
    return await tries.untilAnswered();
  } catch (error) {
    if (cancelled.aborted) {
      throw new CancelledError('The job was stopped.');
    }
    throw clock.signal.aborted ? tries.outOfTime() : error;
  } finally {
    clearTimeout(timer);
  }
}
