import { z } from 'zod';
import type { Failure } from '../../shared/domain/errors.ts';
import { type State, stateSchema } from '../../shared/workflow.ts';

/** How Step Functions describes a failure. Either part may be missing or null. */
const caughtSchema = z.object({ Error: z.string().nullish(), Cause: z.string().nullish() });

const taskInputSchema = z.object({
  state: stateSchema.extend({ caught: caughtSchema.optional() }),
  persona: stateSchema.shape.persona,
});

const lambdaErrorSchema = z.object({ errorMessage: z.string() });

/** A function's own error arrives as JSON. One that Step Functions raises arrives as a sentence. */
function messageIn(cause: string): string {
  try {
    return lambdaErrorSchema.parse(JSON.parse(cause)).errorMessage;
  } catch {
    return cause;
  }
}

export function failureFrom(caught: z.infer<typeof caughtSchema>): Failure {
  const name = caught.Error || 'Error';
  return { name, message: messageIn(caught.Cause ?? '') || `The step was stopped by ${name}.` };
}

/** The state that a step gets, from what the compiled workflow sends to its function. */
export function stateFrom(input: unknown): State {
  const {
    state: { caught, ...state },
    persona,
  } = taskInputSchema.parse(input);
  return { ...state, persona, ...(caught && { error: failureFrom(caught) }) };
}
