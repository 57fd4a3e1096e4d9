import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventsAfter } from '../../shared/storage/event-log.ts';
import { specificationDocx } from '../support/fixtures/docx.ts';
import { scannedPdf, specificationPdf } from '../support/fixtures/pdf.ts';
import { screenRecording } from '../support/fixtures/screen-recording.ts';
import { fakeModel, runPipeline, temporaryRuntime } from '../support/pipeline.ts';
import { workload } from '../support/workload.ts';
import {
  assembly,
  blobs,
  childrenOf,
  eventually,
  executionsOf,
  historyOf,
  invoke,
  logLines,
  records,
  setSettings,
  textAt,
} from './support/deployment.ts';
import { drop, outcomeOfDrop } from './support/drops.ts';

const KEY = `dummy-${randomUUID()}`;
let model;

beforeAll(async () => {
  model = await fakeModel();
});

const useModel = (slot = {}, settings = {}) =>
  setSettings({ models: [model.slot({ apiKey: KEY, ...slot })], ...settings });
const callsSince = (count) => model.calls.slice(count);

describe('a PDF in the inbox', () => {
  const PATH = 'default/Shop 需求 v1+2.pdf';
  let pdf;
  let dropped;
  let outcome;
  let execution;
  let startTime;

  beforeAll(async () => {
    await useModel();
    startTime = Date.now();
    pdf = await specificationPdf({ pages: 3, perPage: 8 });
    dropped = await drop(PATH, pdf);
    outcome = await dropped.ended(110);
    execution = await eventually(async () =>
      (await executionsOf(outcome.job)).find(({ stopDate }) => stopDate),
    );
  }, 120_000);

  test("gives the same cases and review as the laptop's run", async () => {
    const laptop = temporaryRuntime({ models: [model.slot()] });
    const { suite } = await runPipeline(laptop, { [PATH.split('/')[1]]: pdf });
    expect(suite.cases).toHaveLength(96);
    for (const part of ['status', 'requirements', 'cases', 'dropped', 'review']) {
      expect(outcome.suite[part]).toEqual(JSON.parse(JSON.stringify(suite[part])));
    }
  });

  test('leaves its exports under its own name and version', async () => {
    const names = (await blobs.list(dropped.folder)).map(({ key }) => key.slice(dropped.folder.length));
    expect(names).toEqual(['suite.json', 'test-cases.md', 'test-cases.xlsx', 'test-cases.xmind']);
    expect(await eventually(() => textAt(`exports/${PATH}/latest.txt`))).toBe(`${dropped.version}\n`);
  });

  test('runs each section in a child execution', async () => {
    const events = await eventsAfter(records, outcome.job.id, 0);
    const { sections } = events.find(({ type }) => type === 'sources-read');
    const children = await childrenOf(execution.executionArn);
    expect(execution.status).toBe('SUCCEEDED');
    expect(sections).toBeGreaterThan(1);
    expect(children.map(({ status }) => status)).toEqual(Array(sections).fill('SUCCEEDED'));
  });

  test('starts no second job when it is announced again, with its key form-encoded', async () => {
    const key = `inbox/default/${new URLSearchParams({ n: PATH.split('/')[1] }).toString().slice(2)}`;
    const object = {
      key,
      size: pdf.length,
      'version-id': dropped.version,
      sequencer: 'FFFFFFFFFFFFFFFFFFFF',
    };
    await invoke('inbox', { detail: { object } });
    expect(await executionsOf(outcome.job)).toHaveLength(1);
    expect(await dropped.ended()).toEqual(outcome);
  });

  test("puts neither the model's key nor the document's text in the template, the state or a log", async () => {
    const executions = [execution, ...(await childrenOf(execution.executionArn))];
    const histories = await Promise.all(executions.map(({ executionArn }) => historyOf(executionArn)));
    const logs = await logLines(startTime);
    const template = readFileSync(join(assembly, 'Testgen.template.json'), 'utf8');
    const everything = JSON.stringify([histories, logs, template]);
    expect(logs.filter((line) => line.includes('Step ended') && line.includes(outcome.job.id))).not.toEqual(
      [],
    );
    expect(everything).not.toContain(KEY);
    expect(everything).not.toContain(outcome.suite.requirements[0].text.slice(10, 50));
  });
});

test('with no model, a Word file gets a suite from the rules', async () => {
  await setSettings({});
  const { suite } = await outcomeOfDrop(
    'default/a.docx',
    await specificationDocx({ chapters: 1, perChapter: 3 }),
  );
  expect(suite).toMatchObject({ engine: 'rules', status: 'complete' });
  expect(suite.requirements).toHaveLength(3);
});

test.each([
  ['a screen recording', 'demo.mp4', screenRecording, 3],
  ['a scanned PDF', 'scan.pdf', scannedPdf, 1],
])('the pictures in %s reach the model', async (_, name, make, count) => {
  await useModel({ vision: true, vendor: 'anthropic' }, { enableReviewLoop: false });
  const before = model.calls.length;
  const { suite } = await outcomeOfDrop(`default/${name}`, await make());
  const images = new Set(callsSince(before).flatMap((call) => call.images));
  expect(images.size).toBe(count);
  expect(suite.requirements[0].source.file).toBe(name);
});

test('new versions at one key update one suite in order, and keep the cases that still hold', async () => {
  await useModel({}, { enableReviewLoop: false });
  const versions = [];
  for (const count of [2, 3, 4]) {
    const dropped = await drop('default/living.md', workload(count));
    versions.push(dropped);
    // Events may overtake each other, and an overtaken drop is refused.
    await eventually(async () => JSON.stringify(await records.list('drop-lines')).includes(dropped.version));
  }
  const outcomes = await Promise.all(versions.map(({ ended }) => ended()));
  const suites = outcomes.map(({ suite }) => suite);
  expect(suites.map(({ id, version, cases }) => [id, version, cases.length])).toEqual([
    [suites[0].id, 1, 8],
    [suites[0].id, 2, 12],
    [suites[0].id, 3, 16],
  ]);
  expect(suites[2].cases.slice(0, 8)).toEqual(suites[0].cases);
  expect(outcomes[1].job.createdAt >= outcomes[0].job.endedAt).toBe(true);
  await eventually(async () =>
    (await textAt('exports/default/living.md/latest.txt'))?.startsWith(versions[2].version),
  );
});

test.each([
  ['in no project', 'loose.md', workload(1), /Put it at inbox\/default\/loose\.md/],
  ['in an unknown project', 'nowhere/a.md', workload(1), /no project "nowhere"/],
  ['that is empty', 'default/empty.md', '', /empty\.md.*empty/],
  ['that is corrupt', 'default/broken.pdf', '%PDF-1.7\nnot really', /InputError: .*broken\.pdf/],
])('a file %s leaves the reason under exports/', async (_, path, bytes, cause) => {
  await setSettings({});
  const { suite, reason } = await outcomeOfDrop(path, bytes);
  expect(suite).toBeUndefined();
  expect(reason).toMatch(cause);
});
