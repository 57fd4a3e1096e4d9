import { setTimeout as sleep } from 'node:timers/promises';
import { ProgressSockets } from '../../../shared/api/sockets/progress-sockets.ts';
import { forgetExpiredTickets, issueTicket } from '../../../shared/api/sockets/tickets.ts';
import { publish } from '../../../shared/storage/event-log.ts';
import { temporaryStores } from '../../support/stores.ts';

async function listening(send) {
  const stores = temporaryStores();
  const sockets = new ProgressSockets(stores.records, (_id, text) => send(text));
  await sockets.connect('c1', await issueTicket(stores.records, 'j1'));
  await sockets.receive('c1', '{"action":"subscribe"}');
  const notify = (message) =>
    publish({ ...stores, progress: sockets }, { id: 'j1', attempt: 1 }, { type: 'notice', message });
  return { ...stores, sockets, notify };
}

const numbersIn = (texts) =>
  texts.flatMap((text) => JSON.parse(text).events ?? []).map(({ number }) => number);

test('pushes side by side arrive once, in order, in messages that fit a frame', async () => {
  const sent = [];
  const { notify } = await listening(async (text) => {
    await sleep(sent.length === 0 ? 100 : 1);
    return sent.push(text) > 0;
  });
  const numbers = Array.from({ length: 60 }, (_, index) => index + 1);
  await Promise.all(numbers.map((number) => notify(`${number} ${'长'.repeat(1000)}`)));
  expect(numbersIn(sent)).toEqual(numbers);
  expect(Math.max(...sent.map((text) => Buffer.byteLength(text)))).toBeLessThan(32 * 1024);
});

test('a push that fails harms no job, and a ping makes up for it', async () => {
  const sent = [];
  let isDown = true;
  const { notify, sockets } = await listening(async (text) =>
    isDown ? Promise.reject(new Error('Throttled')) : sent.push(text) > 0,
  );
  await notify('one');
  isDown = false;
  await sockets.receive('c1', '{"action":"ping"}');
  expect(numbersIn(sent)).toEqual([1]);
});

test('a connection that has gone is removed', async () => {
  const { notify, records } = await listening(async () => false);
  await notify('one');
  expect([await records.list('connections'), await records.list('listeners#j1')]).toEqual([[], []]);
});

test('a ticket is no good after a minute', async () => {
  const { records, sockets } = await listening(async () => true);
  const [ticket] = [await issueTicket(records, 'j1'), await issueTicket(records, 'j1')];
  const clock = import.meta.jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000);
  const isLetIn = await sockets.connect('c2', ticket);
  await forgetExpiredTickets(records);
  clock.mockRestore();
  expect([isLetIn, await records.list('tickets')]).toEqual([false, []]);
});
