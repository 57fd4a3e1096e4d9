import { Scheduler } from '@aws-sdk/client-scheduler';
import { workload } from '../support/workload.ts';
import { blobs, clientOptions, eventually, setSettings, textAt } from './support/deployment.ts';

const scheduler = new Scheduler(clientOptions);
const put = (path, text) => blobs.put(`batch/${path}`, Buffer.from(text));
const reports = async () =>
  (await blobs.list('exports/default/batch/')).filter(({ key }) => key.endsWith('/report.json'));

/** Has Scheduler call the target of the stack's schedule now, and gives the report of that run. */
async function scheduledRun() {
  const before = (await reports()).length;
  const { Schedules } = await scheduler.listSchedules({ NamePrefix: 'Testgen' });
  const { Target, FlexibleTimeWindow } = await scheduler.getSchedule({ Name: Schedules[0].Name });
  const ScheduleExpression = `at(${new Date().toISOString().slice(0, 19)})`;
  await scheduler.createSchedule({ Name: `now-${before}`, Target, FlexibleTimeWindow, ScheduleExpression });
  const { key } = await eventually(async () => (await reports())[before], 70);
  const { documents } = JSON.parse(await textAt(key));
  return Object.fromEntries(documents.map((document) => [document.path, document]));
}

const suiteOf = async ({ exportPrefix }) => JSON.parse(await textAt(`${exportPrefix}suite.json`));

test('a scheduled run takes the new and changed documents, and skips the unchanged', async () => {
  await setSettings({});
  // More than run at once, so that the last starts only when another has ended.
  const paths = ['a.md', 'b.md', 'c.md', 'd.md', '中文/e f.md'];
  await Promise.all(paths.map((path) => put(`default/${path}`, workload(2))));
  await put('default/中文/testgen.options.json', '{"language": "zh"}');
  await put('nowhere/a.md', workload(1));

  const first = await scheduledRun();
  expect(paths.map((path) => first[path].outcome)).toEqual(Array(5).fill('complete'));
  expect((await suiteOf(first['中文/e f.md'])).language).toBe('zh');
  const [refusal] = await blobs.list('exports/nowhere/batch/');
  expect(await textAt(refusal.key)).toMatch(/no project "nowhere"/);

  await put('default/a.md', workload(3));
  await put('default/b.md', workload(2));
  const second = await scheduledRun();
  expect(paths.map((path) => second[path].outcome)).toEqual(['complete', ...Array(4).fill('unchanged')]);
  expect(await suiteOf(second['a.md'])).toMatchObject({ id: first['a.md'].suiteId, version: 2 });
}, 200_000);
