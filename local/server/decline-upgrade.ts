import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Java's HTTP client, among others, offers HTTP/2 in an Upgrade header on ordinary requests, and Node hands every
 * such request to the upgrade listener. This gives the connection back to the server, with the offer taken out.
 */
export function declineUpgrade(server: Server, request: IncomingMessage, stream: Duplex, head: Buffer): void {
  const { upgrade: _offer, ...headers } = request.headersDistinct;
  const lines = [
    `${request.method} ${request.url} HTTP/${request.httpVersion}`,
    ...Object.entries(headers).flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}`)),
  ];
  stream.unshift(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  server.emit('connection', stream);
}
