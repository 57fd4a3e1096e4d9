import { eventsAfter, publish } from '../../../shared/storage/event-log.ts';
import { temporaryStores } from '../../support/stores.ts';

const scored = (section) => ({ type: 'round-scored', section, round: 1, score: 80 });

test('events published at once, some twice, are each logged once and pushed in order', async () => {
  const stores = temporaryStores();
  const job = { id: 'job-1', attempt: 1 };
  await Promise.all([0, 1, 2, 1, 3, 0].map((section) => publish(stores, job, scored(section))));

  const logged = await eventsAfter(stores.records, job.id, 0);
  expect(logged.map(({ number, section }) => [number, section])).toEqual([
    [1, 0],
    [2, 1],
    [3, 2],
    [4, 3],
  ]);
  expect(stores.pushed).toEqual(logged);
  expect(await eventsAfter(stores.records, job.id, 3)).toEqual([logged[3]]);
});

test('a failed push loses nothing and fails nothing', async () => {
  const stores = { ...temporaryStores(), progress: { push: () => Promise.reject(new Error('gone')) } };
  await publish(stores, { id: 'job-2', attempt: 1 }, scored(0));
  expect(await eventsAfter(stores.records, 'job-2', 0)).toHaveLength(1);
});
