/**
 * Error names are a contract: they cross Step Functions as strings, and hosts map them to exit codes and
 * statuses. Each is set from a literal because bundlers rename classes.
 */

/** A source or request that we cannot use. The message names the file and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

export class NotFoundError extends Error {
  override readonly name = 'NotFoundError';
}

/** Someone else changed the thing first, or it is not in a state that allows the action. */
export class ConflictError extends Error {
  override readonly name = 'ConflictError';
}

/** A bad key, an unknown model or spent quota: no later call to this slot can succeed. */
export class ModelAccessError extends Error {
  override readonly name = 'ModelAccessError';
}

/** One call gave no usable reply, after its retries and repair. Other calls may still succeed. */
export class ModelCallError extends Error {
  override readonly name = 'ModelCallError';
}

/** The prompt overfills the context, or the reply was cut off. Asking for less may work. */
export class TooLargeError extends Error {
  override readonly name = 'TooLargeError';
}

export class CostCapError extends Error {
  override readonly name = 'CostCapError';
}

/** The host's time for a step ran out with no model at fault. Run again, the step reuses its finished calls. */
export class OutOfTimeError extends Error {
  override readonly name = 'OutOfTimeError';
}

/** The job was cancelled, or has already ended. */
export class CancelledError extends Error {
  override readonly name = 'CancelledError';
}

export interface Failure {
  name: string;
  message: string;
}

export function failureOf(error: unknown): Failure {
  if (typeof error === 'object' && error !== null && 'name' in error && 'message' in error) {
    return { name: String(error.name), message: String(error.message) };
  }
  return { name: 'Error', message: String(error) };
}

const JOB_ENDING = new Set(['ModelAccessError', 'SettingsError', 'CancelledError']);

/** Whether a failure inside one section dooms the others too. */
export function endsJob(failure: Failure): boolean {
  return JOB_ENDING.has(failure.name);
}

/** Whether only this piece of work is lost, so that what was made beside it can still be delivered. */
export function isLostCall(error: unknown): error is ModelCallError | TooLargeError | CostCapError {
  return error instanceof ModelCallError || error instanceof TooLargeError || error instanceof CostCapError;
}
