import { JobQueue } from '../../../local/server/job-queue.ts';
import { WorkerDiedError } from '../../../local/server/worker-pool.ts';
import { settingsSchema } from '../../../shared/domain/settings.ts';
import { submitJob } from '../../../shared/jobs/submit-job.ts';
import { eventsAfter } from '../../../shared/storage/event-log.ts';
import { until } from '../../support/api-client.ts';
import { temporaryStores } from '../../support/stores.ts';

test('a job that kills its worker twice fails with the cause, and leaves the queue', async () => {
  const stores = temporaryStores();
  const tries = [];
  const worker = {
    async runJob(_job, wasCutOff) {
      tries.push(wasCutOff);
      throw new WorkerDiedError('Out of memory.');
    },
  };
  const launcher = new JobQueue(stores, { use: (task) => task(worker) }, 1);
  const sources = [{ name: 'huge.pdf', key: 'none', bytes: 1 }];
  const { id } = await submitJob(
    { ...stores, launcher, settings: settingsSchema.parse({}) },
    { projectId: 'default', sources },
  );

  await until(async () => (await stores.records.list('queue')).length === 0);
  expect(tries).toEqual([false, true]);
  expect(await eventsAfter(stores.records, id, 0)).toMatchObject([
    { type: 'job-ended', status: 'failed', error: { message: 'Out of memory.' } },
  ]);
});
