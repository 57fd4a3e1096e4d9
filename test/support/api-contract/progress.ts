import { framesOf, openSocket, until } from '../api-client.ts';
import { workload } from '../workload.ts';

export function progressContract(world) {
  const hasEnded = ({ events }) => events.at(-1)?.type === 'job-ended';

  test('events are numbered without a gap, and can be read from any number', async () => {
    const { events, ended } = await world.developer.events(world.job.id);
    expect(ended).toBe(true);
    expect(events.map(({ number }) => number)).toEqual(events.map((_, index) => index + 1));
    expect([events[0].type, events.at(-1).type]).toEqual(['job-started', 'job-ended']);

    const page = (query) => world.developer.events(world.job.id, query);
    expect(await page('after=2&limit=3')).toEqual({ events: events.slice(2, 5), ended: false });
    expect(await page(`limit=${events.length - 1}`)).toMatchObject({ ended: false });
    expect(await page(`after=${events.length}`)).toEqual({ events: [], ended: true });
  });

  test('an event stream goes on from Last-Event-ID, and closes at the end', async () => {
    const { events } = await world.developer.events(world.job.id);
    const { text } = await world.developer.get(`${world.developer.project}/jobs/${world.job.id}/events`, {
      accept: 'text/event-stream',
      'last-event-id': '3',
    });
    expect(framesOf(text)).toEqual(
      events.slice(3).map((data) => ({ event: 'progress', id: `${data.number}`, data })),
    );
  });

  test('a socket carries each event once and in order, across a reconnection', async () => {
    const { developer } = world;
    const { id } = await developer.submit({ text: workload(12), options: { fresh: true, formats: [] } });
    const first = await openSocket(await developer.socketUrl(id));
    await until(() => first.events.length > 0);
    first.socket.terminate();
    const seen = first.events.slice(0, 1);

    const second = await openSocket(await developer.socketUrl(id), seen.length);
    await until(() => hasEnded(second));
    second.socket.close();
    expect([...seen, ...second.events]).toEqual((await developer.events(id)).events);
  });

  test('a socket answers a ping, and says what it takes', async () => {
    const listener = await openSocket(await world.developer.socketUrl(world.job.id));
    await until(() => hasEnded(listener));
    for (const [sent, type] of [
      ['{"action":"ping"}', 'pong'],
      ['hello', 'error'],
    ]) {
      listener.socket.send(sent);
      await until(() => listener.messages.at(-1).type === type);
    }
    listener.socket.close();
    expect(listener.messages.at(-1).message).toMatch(/subscribe/);
  });

  test('a ticket opens one socket, and nothing else opens any', async () => {
    const url = await world.developer.socketUrl(world.job.id);
    (await openSocket(url)).socket.close();
    for (const wrong of [url, url.replace(/ticket=.*/, 'ticket=guess'), url.replace(/\?.*/, '')]) {
      await expect(openSocket(wrong)).rejects.toThrow(/40[13]/);
    }
  });
}
