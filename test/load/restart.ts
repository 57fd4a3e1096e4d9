// Submits 50 jobs at once, kills the server in the middle and starts it again, and times /api/health throughout.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { apiClient, openSocket, until } from '../support/api-client.ts';
import { startFakeModel } from '../support/fake-model/server.ts';
import { specificationPdf } from '../support/fixtures/pdf.ts';
import { startServer } from '../support/server.ts';
import { workload } from '../support/workload.ts';
import { watchHealth } from './watch-health.ts';

const JOBS = 50;
const PDF_PAGES = 400;
const HEALTH_MS = 200;

/** What a client sees of a job that reconnects whenever its socket closes. */
async function eventsBySocket(api, id) {
  const seen = [];
  while (seen.at(-1)?.type !== 'job-ended') {
    try {
      const { socket, events } = await openSocket(await api.socketUrl(id), seen.length);
      socket.on('error', () => undefined);
      await until(() => socket.readyState === socket.CLOSED || events.at(-1)?.type === 'job-ended');
      socket.terminate();
      seen.push(...events);
    } catch {
      await sleep(200);
    }
  }
  return seen;
}

async function wholeLog(api, id, after = 0) {
  const { events, ended } = await api.events(id, `after=${after}&limit=1000`);
  return ended ? events : [...events, ...(await wholeLog(api, id, after + events.length))];
}

function shapeOf(events) {
  return events.map(({ type, section, round, persona }) => [type, section, round, persona].join()).sort();
}

const cwd = mkdtempSync(join(tmpdir(), 'testgen-load-'));
const model = await startFakeModel({ speed: 200 });
const settings = { models: [model.slot()] };
const pdf = await specificationPdf({ pages: PDF_PAGES, perPage: 3 });
let server = await startServer({ cwd, settings });
try {
  const api = apiClient(server.url);
  const request = { text: workload(12), options: { fresh: true } };
  const undisturbed = await api.ended((await api.submit(request)).id);
  const expected = shapeOf(await wholeLog(api, undisturbed.id));
  const health = watchHealth(server.url);
  const startedAt = performance.now();

  const large = {
    sources: [await api.upload('large.pdf', pdf)],
    options: { review: false, maxCostUsd: 1000 },
  };
  const pdfJob = await api.submit(large);
  const jobs = await Promise.all(Array.from({ length: JOBS }, () => api.submit(request)));
  const listening = Promise.all(jobs.map(({ id }) => eventsBySocket(api, id)));
  await api.ended(jobs[(JOBS / 3) | 0].id);

  const atKill = (await api.get(`${api.project}/jobs?limit=100`)).body.jobs.map(({ status }) => status);
  await health.without(async () => {
    await server.stop('SIGKILL');
    server = await startServer({ cwd, settings, env: { PORT: new URL(server.url).port } });
  });
  const estimate = await api.post(`${api.project}/estimates`, large);

  const heard = await listening;
  const pdfStatus = (await api.ended(pdfJob.id)).status;
  const seconds = (performance.now() - startedAt) / 1000;
  const times = await health.stop();
  const ended = await Promise.all(jobs.map(({ id }) => api.job(id)));
  const logs = await Promise.all(jobs.map(({ id }) => wholeLog(api, id)));

  const counts = {
    complete: ended.filter(({ status }) => status === 'complete').length,
    'logs like that of an undisturbed job': logs.filter((log) => isDeepStrictEqual(shapeOf(log), expected))
      .length,
    'logs numbered without a gap': logs.filter((log) =>
      log.every(({ number }, index) => number === index + 1),
    ).length,
    'sockets that carried exactly their log': logs.filter((log, index) =>
      isDeepStrictEqual(log, heard[index]),
    ).length,
  };
  const countAtKill = (wanted) => atKill.filter((status) => status === wanted).length;
  console.log(
    `Killed with ${countAtKill('running')} jobs running and ${countAtKill('queued')} queued. All done in ${seconds.toFixed(0)} s.`,
  );
  for (const [what, count] of Object.entries(counts)) {
    console.log(`${count} of ${JOBS} ${what}`);
  }
  console.log(`The PDF of ${PDF_PAGES} pages: job ${pdfStatus}, estimate ${estimate.status}`);
  const at = (share) => times[Math.ceil(times.length * share) - 1].toFixed(0);
  console.log(
    `Health, ${times.length} probes: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, slowest ${at(1)} ms`,
  );

  const isSound =
    Object.values(counts).every((count) => count === JOBS) &&
    pdfStatus === 'complete' &&
    estimate.status === 200;
  process.exitCode = isSound && times.at(-1) <= HEALTH_MS ? 0 : 1;
} finally {
  await server.stop();
  await model.close();
  rmSync(cwd, { recursive: true, force: true });
}
