import type { JobEvent } from '../../domain/events.ts';
import type { Job } from '../../domain/job.ts';
import { progressText } from '../../jobs/progress-text.ts';
import { eventStream, wantsEventStream, whileClientWaits } from '../http/event-stream.ts';
import type { ProjectRequest } from '../route.ts';
import { awaitJob, heavyJson } from './await-job.ts';
import { sessionOf } from './results.ts';

function progressOf(event: JobEvent): { message: string; round: number; score: number; sessionId: string } {
  return {
    message: progressText(event),
    round: 'round' in event ? event.round : 0,
    score: 'score' in event ? Math.round(event.score ?? 0) : 0,
    sessionId: event.jobId,
  };
}

async function sessionJson(
  request: ProjectRequest,
  job: Job,
  signal: AbortSignal,
  onEvent?: (event: JobEvent) => Promise<void>,
): Promise<string> {
  const ended = await awaitJob(request, job, signal, onEvent);
  return heavyJson(request, `/api/sessions/${job.id}`, () => sessionOf(request.ports, ended));
}

/** Answers with the job's result once there is one: as JSON or, for a client that asks, at the end of a stream. */
export async function answerSession(request: ProjectRequest, job: Job): Promise<Response> {
  const { context, ports } = request;
  context.header('X-Job-Id', job.id);
  if (wantsEventStream(context)) {
    return eventStream(request, async ({ send, sendJson, signal }) => {
      const onEvent = (event: JobEvent): Promise<void> => send('progress', progressOf(event));
      await sendJson('done', await sessionJson(request, job, signal, onEvent));
    });
  }
  const json = await whileClientWaits(context, ports.limits.silenceMs, ({ signal }) =>
    sessionJson(request, job, signal),
  );
  return context.body(json, 200, { 'Content-Type': 'application/json' });
}
