import { z } from 'zod';
import type { JobEvent } from '../../domain/events.ts';

export const ticketSchema = z.object({
  url: z.string().describe('A WebSocket address with the ticket in it. It opens one connection.'),
  expiresAt: z.iso.datetime(),
});
export type Ticket = z.infer<typeof ticketSchema>;

/** API Gateway cannot deliver anything while a socket opens, so the client speaks first. */
export const clientMessageSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('subscribe'), after: z.int().min(0).max(99_999_999).default(0) }),
  z.object({ action: z.literal('ping') }),
]);
export type ClientMessage = z.input<typeof clientMessageSchema>;

export type ServerMessage =
  { type: 'events'; events: JobEvent[] } | { type: 'pong' } | { type: 'error'; message: string };
