import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { slotPlaces } from '../../../local/server/slot-places.ts';
import { sweepUploads } from '../../../local/server/sweep-uploads.ts';
import { keys } from '../../../shared/storage/keys.ts';
import { apiClient, until } from '../../support/api-client.ts';
import { fakeModel, runPipeline, temporaryRuntime } from '../../support/pipeline.ts';
import { startServer } from '../../support/server.ts';
import { afterFile, temporaryFolder } from '../../support/stores.ts';
import { workload } from '../../support/workload.ts';

async function serverWith(settings) {
  const cwd = temporaryFolder();
  const server = await startServer({ cwd, settings });
  afterFile(() => server.stop());
  return { url: server.url, blobs: join(cwd, 'testcase-output/.testgen/blobs') };
}

test("jobs in different workers share a slot's concurrency", async () => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  let arrived = 0;
  const model = await fakeModel({
    answer(_call, scripted) {
      arrived++;
      return released.then(() => scripted);
    },
  });
  const api = apiClient((await serverWith({ models: [model.slot({ concurrency: 1 })] })).url);
  const submit = (count) => api.submit({ text: workload(count), options: { formats: [], review: false } });
  const jobs = [await submit(1), await submit(2)];
  for (const { id } of jobs) {
    await until(async () => (await api.events(id)).events.some(({ type }) => type === 'sources-read'));
  }
  await until(() => arrived > 0);
  await sleep(600);
  expect(arrived).toBe(1);

  release();
  for (const { id } of jobs) {
    expect(await api.ended(id)).toMatchObject({ status: 'complete' });
  }
});

test('a worker that dies gives up its place', async () => {
  const awaitPlace = slotPlaces();
  const ask = (usePlace) => awaitPlace.call({ usePlace }, { id: 'slot', concurrency: 1 }, 'ticket');
  const results = await Promise.allSettled([
    ask(() => Promise.reject(new Error('Died'))),
    ask(async () => 1),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});

test("a form's file is stored whole, and nothing stays of a refused or broken form", async () => {
  const { url, blobs } = await serverWith();
  const post = (stage) => {
    const body = new FormData();
    body.set('files', new File([workload(2)], 'spec.md'));
    body.set('stage', stage);
    return fetch(`${url}/api/generate`, { method: 'POST', body });
  };
  const broken = await fetch(`${url}/api/generate`, {
    method: 'POST',
    headers: { 'content-type': 'multipart/form-data; boundary=b' },
    body: '--b\r\nContent-Disposition: form-data; name="files"; filename="a.md"\r\n\r\nCut sh',
  });
  expect([broken.status, (await post('unknown')).status, (await post('development')).status]).toEqual([
    400, 400, 200,
  ]);

  expect(readdirSync(join(blobs, keys.spool))).toEqual([]);
  const sources = join(blobs, 'sources/default');
  expect(readdirSync(sources).map((name) => readFileSync(join(sources, name), 'utf8'))).toEqual([
    workload(2),
  ]);
});

test('the sweep deletes only old uploads that no job took', async () => {
  const runtime = temporaryRuntime();
  const { blobs } = runtime;
  const { job } = await runPipeline(runtime, workload(1));
  const kept = [job.sources[0].key, keys.batchPlan({ projectId: 'default', id: 'run' })];
  const abandoned = [keys.source('default', 'abandoned'), `${keys.spool}crashed/0`];
  const recent = keys.source('default', 'recent');
  for (const key of [...kept, ...abandoned, recent]) {
    await blobs.put(key, Buffer.from('text'));
    await blobs.withFile(key, async (path) => key === recent || utimesSync(path, 1, 1));
  }
  await sweepUploads(runtime);

  const left = [...(await blobs.list('sources/')), ...(await blobs.list(keys.spool))];
  expect(left.map(({ key }) => key)).toEqual([...kept, recent].sort());
});
