import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { routePath } from 'hono/route';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { failureOf } from '../../domain/errors.ts';
import type { ApiPorts } from '../ports.ts';
import type { ErrorBody } from '../schemas/common.ts';
import { errorBody, statusOf } from './errors.ts';

/** What to tell the client. An error that we did not foresee goes to the log, and the client gets its reference. */
export function explain(
  ports: Pick<ApiPorts, 'logFault'>,
  context: Context,
  error: unknown,
): { status: ContentfulStatusCode; body: ErrorBody } {
  const status = statusOf(error);
  if (status) {
    return { status, body: errorBody(failureOf(error)) };
  }
  const reference = randomUUID();
  ports.logFault({ route: routePath(context), reference, error });
  const message = `The server failed. Its log has the cause under ${reference}.`;
  return { status: 500, body: errorBody({ name: 'InternalError', message }) };
}
