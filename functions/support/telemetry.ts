import { Logger } from '@aws-lambda-powertools/logger';
import { injectLambdaContext } from '@aws-lambda-powertools/logger/middleware';
import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import middy, { type MiddyfiedHandler } from '@middy/core';
import type { Context } from 'aws-lambda';
import { failureOf } from '../../shared/domain/errors.ts';

/** The failures that the product explains to its user. Any other is a fault for an operator to look at. */
const EXPLAINED = new Set([
  'InputError',
  'SettingsError',
  'ModelAccessError',
  'ModelCallError',
  'TooLargeError',
  'CostCapError',
  'CancelledError',
  'OutOfTimeError',
  'ConflictError',
]);

// Step Functions takes a cause of 32,768 characters, and JSON may spend six on one.
const MAX_MESSAGE_LENGTH = 4000;

export const logger = new Logger();
const metrics = new Metrics();

/** The alarms and the runbook know the metrics by these names. */
type Metric =
  | 'JobsEnded'
  | 'JobsPartial'
  | 'JobsFailed'
  | 'DropsRefused'
  | 'Faults'
  | 'SettingsFailures'
  | 'InputTokens'
  | 'OutputTokens';

export function count(metric: Metric, value = 1): void {
  metrics.singleMetric().addMetric(metric, MetricUnit.Count, value);
}

function stackFrames(error: unknown): string[] {
  const lines = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  return lines.filter((line) => /^ +at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim());
}

/** Logs an error's name and place. Its message and cause stay out: a parser's may quote what it read. */
export function reportError(error: unknown, place: Record<string, string> = {}): void {
  const { name } = failureOf(error);
  if (name === 'SettingsError' || name === 'ModelAccessError') {
    count('SettingsFailures');
  }
  if (EXPLAINED.has(name)) {
    logger.warn('Failed', { ...place, errorName: name });
    return;
  }
  count('Faults');
  logger.error('Fault', { ...place, errorName: name, frames: stackFrames(error) });
}

/** Lambda logs every property of what a handler throws, and an SDK's error holds whole requests. */
function withNameAndMessageOnly(error: unknown): Error {
  const { name, message } = failureOf(error);
  return Object.assign(new Error(message.slice(0, MAX_MESSAGE_LENGTH)), { name });
}

/** What every handler is wrapped in. Events are never logged. */
export function observed<Event, Result>(
  handle: (event: Event, context: Context) => Promise<Result>,
): MiddyfiedHandler<Event, Result> {
  // Without middy's early timeout Lambda ends the process, so that no abandoned work thaws in the next call.
  return middy<Event, Result>({ timeoutEarlyInMillis: 0 })
    .use(injectLambdaContext(logger, { logEvent: false, resetKeys: true }))
    .onError((request) => {
      reportError(request.error);
      request.error = withNameAndMessageOnly(request.error);
    })
    .handler(handle);
}
