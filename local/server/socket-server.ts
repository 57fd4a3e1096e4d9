import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { ProgressSockets } from '../../shared/api/sockets/progress-sockets.ts';
import { forgetExpiredTickets } from '../../shared/api/sockets/tickets.ts';
import type { Records } from '../../shared/ports.ts';
import { SOCKET_PATH } from './api-ports.ts';
import { reasonToRefuse } from './guard.ts';
import { logFault } from './log.ts';
import type { ServerSettings } from './server-settings.ts';

const MESSAGE_BYTES = 1024;
/** The same as API Gateway's, so that a client which works here works there. */
const IDLE_MS = 10 * 60_000;
const TIDY_EVERY_MS = 10 * 60_000;

function report(error: unknown): void {
  logFault('A socket failed', error);
}

/** Does for ProgressSockets on a laptop what API Gateway does on AWS. */
export class SocketServer {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES });
  private readonly open = new Map<string, WebSocket>();
  private readonly sockets: ProgressSockets;
  private readonly tidying: NodeJS.Timeout;

  constructor(
    records: Records,
    private readonly settings: ServerSettings,
  ) {
    this.sockets = new ProgressSockets(records, async (id, text) => {
      this.open.get(id)?.send(text);
      return this.open.has(id);
    });
    this.tidying = setInterval(() => forgetExpiredTickets(records).catch(report), TIDY_EVERY_MS);
  }

  push(jobId: string): void {
    if (this.open.size > 0) {
      this.sockets.push({ jobId }).catch(report);
    }
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const id = randomUUID();
    const closed = new Promise((resolve) =>
      stream.on('error', () => stream.destroy()).once('close', resolve),
    );
    const serve = async (): Promise<void> => {
      if (!(await this.admit(id, request))) {
        stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () =>
          stream.destroy(),
        );
        return;
      }
      this.server.handleUpgrade(request, stream, head, (socket) => this.listen(id, socket));
      await closed;
      if (this.open.delete(id)) {
        await this.sockets.disconnect(id);
      }
    };
    serve().catch((error) => {
      stream.destroy();
      report(error);
    });
  }

  async close(): Promise<void> {
    clearInterval(this.tidying);
    const open = [...this.open];
    this.open.clear();
    for (const [id, socket] of open) {
      socket.terminate();
      await this.sockets.disconnect(id);
    }
  }

  private async admit(id: string, { url = '', headers }: IncomingMessage): Promise<boolean> {
    const [path, query] = url.split('?');
    if (path !== SOCKET_PATH || reasonToRefuse(this.settings, (name) => headers[name]?.toString())) {
      return false;
    }
    return this.sockets.connect(id, new URLSearchParams(query).get('ticket') ?? undefined);
  }

  private listen(id: string, socket: WebSocket): void {
    const idle = setTimeout(() => socket.terminate(), IDLE_MS);
    this.open.set(id, socket);
    socket.on('error', () => socket.terminate()).once('close', () => clearTimeout(idle));
    socket.on('message', (data) => {
      idle.refresh();
      // Reading no further until this is answered keeps a chatty client from piling up work.
      socket.pause();
      this.sockets
        .receive(id, data.toString())
        .catch(report)
        .finally(() => socket.resume());
    });
  }
}
