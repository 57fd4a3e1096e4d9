import { apiClient, until } from '../../support/api-client.ts';
import { fakeModel } from '../../support/pipeline.ts';
import { startServer } from '../../support/server.ts';
import { afterFile, temporaryFolder } from '../../support/stores.ts';
import { workload } from '../../support/workload.ts';

test('after the server is killed, old links work and unfinished jobs go on without paying twice', async () => {
  let callsLeft = Number.POSITIVE_INFINITY;
  const model = await fakeModel({
    answer: (_call, scripted) => (callsLeft-- > 0 ? scripted : new Promise(() => undefined)),
  });
  const options = {
    cwd: temporaryFolder(),
    settings: { models: [model.slot({ concurrency: 1 })] },
    env: { TESTGEN_JOBS_AT_ONCE: '1' },
  };
  const first = await startServer(options);
  afterFile(() => first.stop());
  const before = apiClient(first.url);
  const submit = (count) =>
    before.submit({ text: workload(count), options: { formats: [], review: false, fresh: true } });

  const done = await before.ended((await submit(4)).id);
  const [link] = (await before.get(`${before.project}/jobs/${done.id}/downloads`)).body.downloads;
  const wholeJob = model.calls.length;
  callsLeft = 2;
  const [cutOff, waiting, cancelled] = [await submit(4), await submit(1), await submit(1)];
  await before.post(`${before.project}/jobs/${cancelled.id}/cancel`);
  await until(() => model.calls.length === wholeJob + 3);
  const seen = (await before.events(cutOff.id)).events;
  await first.stop('SIGKILL');

  callsLeft = Number.POSITIVE_INFINITY;
  const second = await startServer(options);
  afterFile(() => second.stop());
  const after = apiClient(second.url);
  expect(await after.ended(cutOff.id)).toMatchObject({
    status: 'complete',
    attempt: 1,
    usage: { calls: done.usage.calls },
  });
  expect(await after.ended(waiting.id)).toMatchObject({ status: 'complete' });
  expect(await after.ended(cancelled.id)).toMatchObject({ status: 'cancelled', usage: { calls: 0 } });

  const typesOf = async ({ id }) => (await after.events(id)).events.map(({ type }) => type);
  expect((await after.events(cutOff.id)).events.slice(0, seen.length)).toEqual(seen);
  expect(await typesOf(cutOff)).toEqual(await typesOf(done));
  expect((await after.get(link.url.replace(first.url, ''))).body).toMatchObject({ status: 'complete' });
  expect(await second.stop()).toBe(0);
});
