import { z } from 'zod';
import type { JobEvent } from '../../domain/events.ts';
import type { ProgressChannel, Records } from '../../ports.ts';
import { Collection } from '../../storage/collection.ts';
import { eventsAfter } from '../../storage/event-log.ts';
import { clientMessageSchema, type ServerMessage } from '../schemas/sockets.ts';
import { redeemTicket } from './tickets.ts';

/** API Gateway closes a socket after two hours, and does not always say so. */
const CONNECTION_SECONDS = 3 * 60 * 60;
/** How long others leave a connection to a sender that may have died. */
const SENDING_MS = 10_000;
const EVENTS_PER_READ = 200;
/** A frame holds 32 KB. */
const MESSAGE_BYTES = 30_000;
const USAGE = 'Send {"action":"subscribe","after":0} or {"action":"ping"}.';

/** Sends text to one connection. False if it has gone. */
export type SendToSocket = (connectionId: string, text: string) => Promise<boolean>;

const listenerSchema = z.object({
  connectionId: z.string(),
  /** The last event that it has been sent. */
  after: z.int(),
  sendingUntil: z.number(),
});
type Listener = z.infer<typeof listenerSchema>;

function expiry(): number {
  return Math.floor(Date.now() / 1000) + CONNECTION_SECONDS;
}

/** The leading events that fit in one message, and at least one. */
function oneMessage(events: JobEvent[]): JobEvent[] {
  let bytes = 0;
  return events.filter((event, index) => {
    bytes += Buffer.byteLength(JSON.stringify(event)) + 1;
    return index === 0 || bytes <= MESSAGE_BYTES;
  });
}

function parseMessage(text: string): z.infer<typeof clientMessageSchema> | undefined {
  try {
    return clientMessageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * The WebSocket protocol, for any host that can send to a connection by its id.
 * Steps push side by side and in any order, so a push only prompts us to send what follows in the log.
 */
export class ProgressSockets implements ProgressChannel {
  /** Each connection's job. */
  private readonly connections: Collection<string>;

  constructor(
    private readonly records: Records,
    private readonly send: SendToSocket,
  ) {
    this.connections = new Collection(records, 'connections', z.string());
  }

  /** False if the ticket is no good, and the connection must be refused. */
  async connect(connectionId: string, ticket: string | undefined): Promise<boolean> {
    const jobId = ticket && (await redeemTicket(this.records, ticket));
    return jobId ? this.connections.put(connectionId, jobId, { expiresAt: expiry() }) : false;
  }

  async receive(connectionId: string, text: string): Promise<void> {
    const jobId = await this.connections.get(connectionId);
    const message = parseMessage(text);
    if (!jobId || !message) {
      await this.say(connectionId, { type: 'error', message: jobId ? USAGE : 'Connect again.' });
      return;
    }
    if (message.action === 'subscribe') {
      const listener = { connectionId, after: message.after, sendingUntil: 0 };
      await this.listeners(jobId).update(connectionId, () => listener, expiry());
    }
    // A ping also makes up for a push that failed.
    await this.catchUp(jobId, connectionId);
    if (message.action === 'ping') {
      await this.say(connectionId, { type: 'pong' });
    }
  }

  async disconnect(connectionId: string): Promise<void> {
    const jobId = await this.connections.get(connectionId);
    if (jobId) {
      await this.forget(jobId, connectionId);
    }
  }

  async push({ jobId }: Pick<JobEvent, 'jobId'>): Promise<void> {
    const listeners = await this.listeners(jobId).list();
    await Promise.allSettled(listeners.map(({ connectionId }) => this.catchUp(jobId, connectionId)));
  }

  /** One sender at a time holds a connection. It looks again after letting go, so the others can just leave. */
  private async catchUp(jobId: string, connectionId: string): Promise<void> {
    const listeners = this.listeners(jobId);
    for (;;) {
      const { value: listener, revision } = await listeners.getWithRevision(connectionId);
      if (!listener || listener.sendingUntil > Date.now()) {
        return;
      }
      const events = oneMessage(await eventsAfter(this.records, jobId, listener.after, EVENTS_PER_READ));
      if (events.length === 0) {
        return;
      }
      const held = { ...listener, sendingUntil: Date.now() + SENDING_MS };
      if (await listeners.put(connectionId, held, { ifRevision: revision, expiresAt: expiry() })) {
        await this.deliver(jobId, listener, events, revision + 1);
      }
    }
  }

  private async deliver(
    jobId: string,
    listener: Listener,
    events: JobEvent[],
    revision: number,
  ): Promise<void> {
    const { connectionId } = listener;
    const letGo = (after: number): Promise<boolean> =>
      this.listeners(jobId).put(
        connectionId,
        { connectionId, after, sendingUntil: 0 },
        { ifRevision: revision, expiresAt: expiry() },
      );
    const isOpen = await this.say(connectionId, { type: 'events', events }).catch(async (error) => {
      await letGo(listener.after);
      throw error;
    });
    await (isOpen ? letGo(listener.after + events.length) : this.forget(jobId, connectionId));
  }

  private async forget(jobId: string, connectionId: string): Promise<void> {
    await this.records.commit([
      this.listeners(jobId).write(connectionId, undefined),
      this.connections.write(connectionId, undefined),
    ]);
  }

  private say(connectionId: string, message: ServerMessage): Promise<boolean> {
    return this.send(connectionId, JSON.stringify(message));
  }

  private listeners(jobId: string): Collection<Listener> {
    return new Collection(this.records, `listeners#${jobId}`, listenerSchema);
  }
}
