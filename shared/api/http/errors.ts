import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Failure, failureOf } from '../../domain/errors.ts';
import type { ErrorBody } from '../schemas/common.ts';

export class UnauthorizedError extends Error {
  override readonly name = 'UnauthorizedError';
}

export class ForbiddenError extends Error {
  override readonly name = 'ForbiddenError';
}

export class BodyTooLargeError extends Error {
  override readonly name = 'BodyTooLargeError';
}

export class RateLimitError extends Error {
  override readonly name = 'RateLimitError';
}

/** The host cannot hold the request open any longer. Its job goes on. */
export class StillRunningError extends Error {
  override readonly name = 'StillRunningError';
}

/** By name, because a job's failure reaches us as a stored record. */
const STATUSES = new Map<string, ContentfulStatusCode>([
  ['InputError', 400],
  ['UnauthorizedError', 401],
  ['ForbiddenError', 403],
  ['NotFoundError', 404],
  ['ConflictError', 409],
  ['CancelledError', 409],
  ['BodyTooLargeError', 413],
  ['CostCapError', 422],
  ['TooLargeError', 422],
  ['RateLimitError', 429],
  ['ModelAccessError', 502],
  ['ModelCallError', 502],
  ['SettingsError', 503],
  ['StillRunningError', 504],
]);

/** Undefined for an error that we did not mean to throw, whose message no client may see. */
export function statusOf(error: unknown): ContentfulStatusCode | undefined {
  return STATUSES.get(failureOf(error).name);
}

export function errorBody({ name, message }: Failure): ErrorBody {
  return { success: false, error: message, code: name };
}
