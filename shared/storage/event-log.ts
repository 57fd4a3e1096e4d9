import { z } from 'zod';
import { type JobEvent, jobEventSchema, type Progress } from '../domain/events.ts';
import { shortHash } from '../domain/hash.ts';
import type { Job } from '../domain/job.ts';
import type { Records, Stores } from '../ports.ts';
import { Collection, untilCommitted } from './collection.ts';

type JobAttempt = Pick<Job, 'id' | 'attempt'>;

/** Each job's latest append in this process. Appends wait in line here instead of racing for one number. */
const latestAppends = new Map<string, Promise<unknown>>();

function events(records: Records, jobId: string): Collection<JobEvent> {
  return new Collection(records, `events#${jobId}`, jobEventSchema);
}

function eventId(number: number): string {
  return String(number).padStart(8, '0');
}

/** What makes two events the same one, as when a step runs twice. */
function identityOf(job: JobAttempt, progress: Progress): string {
  const { section, round, persona, message }: Record<string, unknown> = progress;
  return shortHash([job.attempt, progress.type, section, round, persona, message], 20);
}

/** Stores the event under the next number. Null if the log already has it. */
function append(records: Records, job: JobAttempt, progress: Progress): Promise<JobEvent | null> {
  const log = events(records, job.id);
  const logged = new Collection(records, `logged#${job.id}`, z.int());
  const identity = identityOf(job, progress);
  return untilCommitted(async () => {
    const [earlier, [last]] = await Promise.all([
      logged.get(identity),
      log.list({ descending: true, limit: 1 }),
    ]);
    if (earlier !== undefined) {
      return null;
    }
    const number = (last?.number ?? 0) + 1;
    const event = { jobId: job.id, number, at: new Date().toISOString(), ...progress };
    const committed = await records.commit([
      log.write(eventId(number), event, { ifRevision: 0 }),
      logged.write(identity, number, { ifRevision: 0 }),
    ]);
    return committed ? event : undefined;
  });
}

/** Stores an event, then pushes it, so that a late or unlucky client can always catch up from the log. */
export async function publish(stores: Stores, job: JobAttempt, progress: Progress): Promise<void> {
  const appendNext = (): Promise<JobEvent | null> => append(stores.records, job, progress);
  const appending = (latestAppends.get(job.id) ?? Promise.resolve()).then(appendNext, appendNext);
  latestAppends.set(job.id, appending);
  const event = await appending.finally(() => {
    if (latestAppends.get(job.id) === appending) {
      latestAppends.delete(job.id);
    }
  });
  if (event) {
    await stores.progress.push(event).catch(() => undefined);
  }
}

export function eventsAfter(
  records: Records,
  jobId: string,
  after: number,
  limit?: number,
): Promise<JobEvent[]> {
  return events(records, jobId).list({ after: eventId(after), limit });
}
