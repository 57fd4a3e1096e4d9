import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { shortHash } from '../../domain/hash.ts';
import type { Records } from '../../ports.ts';
import { Collection } from '../../storage/collection.ts';

export const TICKET_SECONDS = 60;

const ticketSchema = z.object({ id: z.string(), jobId: z.string(), expiresAt: z.number() });

function tickets(records: Records): Collection<z.infer<typeof ticketSchema>> {
  return new Collection(records, 'tickets', ticketSchema);
}

/** A browser cannot put a token in a socket's headers, so its URL carries this instead: one job, once, briefly. */
export async function issueTicket(records: Records, jobId: string): Promise<string> {
  const ticket = randomBytes(24).toString('base64url');
  const expiresAt = Math.floor(Date.now() / 1000) + TICKET_SECONDS;
  const id = shortHash(ticket, 64);
  await tickets(records).put(id, { id, jobId, expiresAt }, { expiresAt });
  return ticket;
}

/** The job that the ticket was for. Undefined if it is unknown, used or expired. */
export async function redeemTicket(records: Records, ticket: string): Promise<string | undefined> {
  const id = shortHash(ticket, 64);
  const { value, revision } = await tickets(records).getWithRevision(id);
  const isFirstUse = value && (await tickets(records).put(id, undefined, { ifRevision: revision }));
  return isFirstUse && value.expiresAt > Date.now() / 1000 ? value.jobId : undefined;
}

/** For a store that does not delete expired records by itself. */
export async function forgetExpiredTickets(records: Records): Promise<void> {
  const expired = (await tickets(records).list()).filter(({ expiresAt }) => expiresAt <= Date.now() / 1000);
  await Promise.all(expired.map(({ id }) => tickets(records).put(id, undefined)));
}
