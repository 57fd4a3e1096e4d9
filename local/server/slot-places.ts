import { randomUUID } from 'node:crypto';
import pLimit, { type LimitFunction } from 'p-limit';
import type { ShareSlot } from '../../shared/ports.ts';
import type { ServerCalls, WorkerCalls } from './worker-calls.ts';

/**
 * The server's side: one queue for each model slot, for all its workers. A place is held for as long as a call back
 * into the worker lasts, so a worker that dies gives its places up.
 */
export function slotPlaces(): ServerCalls['awaitPlace'] {
  const limits = new Map<string, LimitFunction>();
  // birpc binds `this` to the worker that called.
  return function awaitPlace(this: WorkerCalls, { id, concurrency }, ticket) {
    const limit = limits.get(id) ?? pLimit(concurrency);
    limits.set(id, limit);
    return limit(() => this.usePlace(ticket));
  };
}

/** A worker's side. */
export function placeTaker(
  awaitPlace: ServerCalls['awaitPlace'],
): Pick<WorkerCalls, 'usePlace'> & { shareSlot: ShareSlot } {
  const waiting = new Map<string, () => Promise<void>>();
  return {
    shareSlot: ({ id, concurrency }, call) =>
      new Promise((resolve, reject) => {
        const ticket = randomUUID();
        // The outcome stays in this process, since an error would lose its class on the way to the server.
        waiting.set(ticket, () => call().then(resolve, reject));
        awaitPlace({ id, concurrency }, ticket)
          .catch(reject)
          .finally(() => waiting.delete(ticket));
      }),
    usePlace: async (ticket) => waiting.get(ticket)?.(),
  };
}
