import fc from 'fast-check';
import { acceptDrop } from '../../functions/drops/accept-drop.ts';
import { DropLine } from '../../functions/drops/drop-line.ts';
import { SettingsError } from '../../shared/domain/errors.ts';
import { settingsSchema } from '../../shared/domain/settings.ts';
import { endJob } from '../../shared/storage/end-job.ts';
import { createProject } from '../../shared/storage/project-store.ts';
import { temporaryStores } from '../support/stores.ts';

const sharedStores = temporaryStores();
let keysUsed = 0;

/** One inbox key, on the laptop's stores. Its jobs run until the test ends them. */
function inboxKey(projectId = 'default', stores = sharedStores) {
  const path = `${projectId}/spec-${++keysUsed}.md`;
  const started = new Map();
  const running = new Set();
  const start = async (job) => {
    if (!started.has(job.id)) {
      started.set(job.id, job);
      running.add(job);
    }
  };
  const host = {
    ...stores,
    launcher: { start },
    loadSettings: async () => settingsSchema.parse({}),
    onRefused() {},
  };
  const text = async (name) =>
    Buffer.from((await stores.blobs.get(`exports/${path}/${name}`)) ?? '').toString();
  return {
    host,
    running,
    text,
    order: () => [...started.values()].map(({ exportPrefix }) => Number(exportPrefix.split('/').at(-2))),
    announce: (number, bytes = 1) =>
      acceptDrop(host, { path, version: `${number}`, sequence: `${number}`, bytes, pinTo: async () => {} }),
    async end(ending = { status: 'complete', files: ['suite.json'] }, { announced = true } = {}) {
      const [job] = running;
      running.delete(job);
      await endJob(stores, job, ending);
      await (announced && DropLine.jobEnded(host, job));
    },
  };
}

test('however drops are announced, they run one at a time, never backwards, and the newest runs last', async () => {
  const announcements = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 3 });
  const steps = fc.array(fc.tuple(announcements, fc.boolean()), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(steps, async (script) => {
    const key = inboxKey();
    for (const [numbers, endsMeanwhile] of script) {
      const ending = endsMeanwhile && key.running.size > 0 && key.end();
      await Promise.all([ending, ...numbers.map((number) => key.announce(number))]);
      expect(key.running.size).toBeLessThanOrEqual(1);
    }
    while (key.running.size > 0) {
      await key.end();
    }
    const announced = script.flatMap(([numbers]) => numbers);
    const order = key.order();
    expect(order).toEqual(order.toSorted());
    expect(await key.text('latest.txt')).toBe(`${Math.max(...announced)}\n`);
    for (const number of announced) {
      const reason = await key.text(`${number}/error.txt`);
      expect(reason).toMatch(order.includes(number) ? /^$/ : /A newer version/);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});

test('a failed job leaves its reason, and the next version still runs', async () => {
  const key = inboxKey();
  await key.announce(1);
  await key.announce(2);
  await key.end({ status: 'failed', error: { name: 'InputError', message: 'It is empty.' } });
  expect(await key.text('1/error.txt')).toBe('InputError: It is empty.\n');
  expect(await key.text('latest.txt')).toBe('');
  expect(key.order()).toEqual([1, 2]);
});

test('invalid settings refuse a drop, and do not hold up the next', async () => {
  const key = inboxKey();
  const { loadSettings } = key.host;
  key.host.loadSettings = () => Promise.reject(new SettingsError('Not JSON.'));
  await key.announce(1);
  key.host.loadSettings = loadSettings;
  await key.announce(2);
  expect([await key.text('1/error.txt'), key.order()]).toEqual(['SettingsError: Not JSON.\n', [2]]);
});

test('a line whose ending was never announced is found, and goes on', async () => {
  const key = inboxKey('default', temporaryStores());
  await key.announce(1);
  await key.announce(2);
  await key.end(undefined, { announced: false });
  await Promise.all((await DropLine.allBusy(key.host)).map((line) => line.advance()));
  expect(key.order()).toEqual([1, 2]);
});

test("a drop takes its project's options, and is refused while the project is switched off", async () => {
  await createProject(sharedStores.records, {
    id: 'zh',
    name: 'On',
    specToTest: true,
    defaults: { language: 'zh' },
  });
  await createProject(sharedStores.records, { id: 'off', name: 'Off', specToTest: false, defaults: {} });
  const [on, off] = [inboxKey('zh'), inboxKey('off')];
  await Promise.all([on.announce(1), off.announce(1)]);
  expect([...on.running][0].options.language).toBe('zh');
  expect([await off.text('1/error.txt'), off.order()]).toEqual([expect.stringContaining('switched off'), []]);
});

test('a file over the limit is refused before it is copied', async () => {
  const key = inboxKey();
  await key.announce(1, 501 * 2 ** 20);
  expect([await key.text('1/error.txt'), key.order()]).toEqual([expect.stringContaining('500 MB'), []]);
});
