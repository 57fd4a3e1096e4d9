import type { EventPage } from '../../shared/api/schemas/jobs.ts';
import type { ClientMessage, ServerMessage, Ticket } from '../../shared/api/schemas/sockets.ts';
import type { JobEvent } from '../../shared/domain/events.ts';
import { type JobRef, jobPath } from './jobs.ts';
import { get, post } from './request.ts';

const PING_MS = 20_000;
const PAGE = 1000;
const RETRY_MS = { first: 500, longest: 5000 };

export interface Follower {
  signal: AbortSignal;
  onEvents(events: JobEvent[]): void;
  onConnection(isLive: boolean): void;
}

/** Resolves with true at an ending, and with false if the socket drops or falls silent first. */
function listen(url: string, after: number, follower: Follower): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new WebSocket(url);
    const say = (message: ClientMessage): void => socket.send(JSON.stringify(message));
    let hasAnswered = false;
    const pings = setInterval(() => (hasAnswered ? ping() : finish(false)), PING_MS);

    function ping(): void {
      hasAnswered = false;
      say({ action: 'ping' });
    }
    function finish(hasEnded: boolean): void {
      clearInterval(pings);
      socket.close();
      resolve(hasEnded);
    }

    follower.signal.addEventListener('abort', () => finish(false));
    socket.onclose = () => finish(false);
    socket.onopen = () => {
      hasAnswered = true;
      follower.onConnection(true);
      say({ action: 'subscribe', after });
    };
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      hasAnswered = true;
      if (message.type === 'error') {
        finish(false);
      } else if (message.type === 'events') {
        follower.onEvents(message.events);
        if (message.events.at(-1)?.type === 'job-ended') {
          finish(true);
        }
      }
    };
  });
}

/**
 * Hands over each of a job's events once, until it ends. Every attempt first catches up over HTTP, so behind a
 * proxy that passes no WebSockets this becomes polling.
 */
export async function followJob(job: JobRef, follower: Follower): Promise<void> {
  const { signal } = follower;
  let after = 0;
  let pause = RETRY_MS.first;

  function onEvents(events: JobEvent[]): void {
    const unseen = events.filter(({ number }) => number > after);
    if (unseen.length > 0 && !signal.aborted) {
      after = unseen.at(-1)?.number ?? after;
      pause = RETRY_MS.first;
      follower.onEvents(unseen);
    }
  }

  async function attempt(): Promise<'ended' | 'more' | 'dropped'> {
    const { events, ended } = await get<EventPage>(jobPath(job, 'events'), { after, limit: PAGE });
    onEvents(events);
    if (ended || signal.aborted) {
      return 'ended';
    }
    if (events.length === PAGE) {
      return 'more';
    }
    const { url } = await post<Ticket>(jobPath(job, 'ticket'));
    return signal.aborted || (await listen(url, after, { ...follower, onEvents })) ? 'more' : 'dropped';
  }

  while (!signal.aborted) {
    const outcome = await attempt().catch(() => 'dropped');
    if (outcome === 'ended') {
      return;
    }
    if (outcome === 'dropped' && !signal.aborted) {
      follower.onConnection(false);
      await new Promise((resolve) => setTimeout(resolve, pause));
      pause = Math.min(pause * 2, RETRY_MS.longest);
    }
  }
}
