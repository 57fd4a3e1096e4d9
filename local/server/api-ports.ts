import type { ApiPorts } from '../../shared/api/ports.ts';
import { LIMITS } from '../../shared/domain/limits.ts';
import { estimateSources } from '../../shared/jobs/estimate-sources.ts';
import type { Launcher } from '../../shared/ports.ts';
import type { Runtime } from '../runtime/open-runtime.ts';
import { fileLinks } from './file-links.ts';
import { logFault } from './log.ts';
import type { ServerSettings } from './server-settings.ts';
import { spool } from './spool.ts';

export const SOCKET_PATH = '/api/socket';

/** This fits two of the largest documents; more goes through upload URLs. */
const BODY_BYTES = 2.5 * LIMITS.fileBytes;

/** What the server and its workers both give to the app. */
export function apiPorts(runtime: Runtime, server: ServerSettings, launcher: Launcher): ApiPorts {
  const { blobs, records, progress, settings } = runtime;
  return {
    blobs,
    records,
    progress,
    settings,
    launcher,
    auth: server.auth,
    links: fileLinks(server),
    formFiles: () => spool(blobs),
    // The server counts requests, so a worker must not count them again.
    limits: { bodyBytes: BODY_BYTES, requestsPerMinute: 0, jobsPerTenMinutes: 0 },
    socketUrl: (server.publicUrl ?? '') + SOCKET_PATH,
    estimate: (request) => estimateSources(runtime, request),
    log: () => undefined,
    logFault: ({ route, reference, error }) => logFault(`${route} failed (${reference})`, error),
  };
}
