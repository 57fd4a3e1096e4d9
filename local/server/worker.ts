// A child process of the server. It runs jobs and heavy requests, so that the server itself always answers.
import { createBirpc } from 'birpc';
import type { Hono } from 'hono';
import type { Job } from '../../shared/domain/job.ts';
import { ledgerOf } from '../../shared/llm/budget/ledger.ts';
import { InProcessLauncher } from '../runtime/in-process-launcher.ts';
import { openRuntime } from '../runtime/open-runtime.ts';
import { placeTaker } from './slot-places.ts';
import { messageOf, type ServerCalls, type WorkerCalls } from './worker-calls.ts';

// Ctrl-C reaches the whole process group, but it is for the server to say when a worker ends.
process.on('SIGINT', () => undefined);
// Its jobs stay in the queue for the next server, so nothing here may outlive this one or tidy up after them.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

const { shareSlot, usePlace } = placeTaker((slot, ticket) => server.awaitPlace(slot, ticket));

const calls: WorkerCalls = {
  usePlace,

  async runJob(job, wasCutOff) {
    const { launcher } = await opened;
    if (wasCutOff) {
      await freePlacesOf(job);
    }
    await launcher.start(job);
    await launcher.finished(job);
  },

  async stopJob(job) {
    await (await opened).launcher.stop(job);
  },

  async answer({ url, ...request }, caller) {
    app ??= openApp();
    const response = await (await app).fetch(new Request(url, request), { caller });
    return { status: response.status, ...(await messageOf(response)) };
  },
};

const server = createBirpc<ServerCalls, WorkerCalls>(calls, {
  post: (message) => process.send?.(message, undefined, undefined, () => undefined),
  on: (listener) => process.on('message', listener),
  eventNames: ['eventLogged'],
  timeout: -1,
});

const opened = server.setup().then((setup) => {
  const runtime = openRuntime(setup.settings, setup.env);
  const progress = { push: ({ jobId }: { jobId: string }) => server.eventLogged(jobId) };
  const services = { ...runtime, progress, shareSlot };
  return { services, serverSettings: setup.server, launcher: new InProcessLauncher(services) };
});

let app = process.argv[2] === 'requests' ? openApp() : undefined;

async function openApp(): Promise<Hono> {
  const [{ createApp }, { apiPorts }, { services, serverSettings }] = await Promise.all([
    import('../../shared/api/app.ts'),
    import('./api-ports.ts'),
    opened,
  ]);
  const ports = apiPorts(services, serverSettings, { start: server.start, stop: server.stop });
  return createApp({ ...ports, offloadedCaller: (context) => context.env.caller });
}

/** The calls that a dead process had in flight would hold their places until their lease ran out. */
async function freePlacesOf(job: Job): Promise<void> {
  await ledgerOf((await opened).services.records, job).record({
    jobId: job.id,
    book({ holders }) {
      for (const holder of Object.values(holders)) {
        holder.calls = holder.calls.filter(({ jobId }) => jobId !== job.id);
      }
    },
  });
}
