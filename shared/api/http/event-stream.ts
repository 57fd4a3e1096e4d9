import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { ApiPorts } from '../ports.ts';
import type { ErrorBody } from '../schemas/common.ts';
import { explain } from './explain.ts';

export const EVENT_STREAM = 'text/event-stream';
/** Proxies, CloudFront among them, drop a response that has been silent for half a minute. */
const HEARTBEAT_MS = 15_000;

export interface EventStream {
  send(event: string, data: unknown, id?: number): Promise<void>;
  /** Sends data that is already JSON text on one line. */
  sendJson(event: string, json: string): Promise<void>;
  /** Aborts when the client leaves, or the host's time for a stream is up. */
  signal: AbortSignal;
}

export function wantsEventStream(context: Context): boolean {
  return context.req.header('accept')?.includes(EVENT_STREAM) ?? false;
}

/** Runs `work` with a signal that aborts when the client leaves or, if a time is given, after it. */
export async function whileClientWaits<T>(
  context: Context,
  milliseconds: number | undefined,
  work: (waiting: AbortController) => Promise<T>,
): Promise<T> {
  const waiting = new AbortController();
  const timer = milliseconds ? setTimeout(() => waiting.abort(), milliseconds) : undefined;
  context.req.raw.signal.addEventListener('abort', () => waiting.abort());
  return work(waiting).finally(() => clearTimeout(timer));
}

/** Server-sent events. The status has gone by the time that `write` fails, so its failure is an `error` event. */
export function eventStream(
  { ports, context }: { ports: ApiPorts; context: Context },
  write: (stream: EventStream) => Promise<void>,
  errorData: (failure: ErrorBody) => unknown = (failure) => failure,
): Response {
  context.header('X-Accel-Buffering', 'no');
  return streamSSE(context, (stream) =>
    whileClientWaits(context, ports.limits.streamMs, async (waiting) => {
      stream.onAbort(() => waiting.abort());
      const heartbeat = setInterval(() => stream.write(': waiting\n\n'), HEARTBEAT_MS);
      const send: EventStream['send'] = (event, data, id) =>
        stream.writeSSE({ event, data: JSON.stringify(data), id: id?.toString() });
      const sendJson: EventStream['sendJson'] = (event, data) => stream.writeSSE({ event, data });
      await write({ send, sendJson, signal: waiting.signal })
        .catch((error) => send('error', errorData(explain(ports, context, error).body)))
        .finally(() => clearInterval(heartbeat));
    }),
  );
}
