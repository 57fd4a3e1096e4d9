import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { until } from '../../support/api-client.ts';
import { startFakeModel } from '../../support/fake-model/server.ts';
import { connectMcp } from '../../support/mcp.ts';
import { afterFile, temporaryFolder } from '../../support/stores.ts';
import { workload } from '../../support/workload.ts';

const cwd = temporaryFolder();
/** The calls for a specification with the word "stalled" in it, which never get an answer. */
const stalled = [];
let mcp;

function stall(call, response) {
  if (!call.text.includes('stalled')) {
    return false;
  }
  const entry = { isOpen: true };
  stalled.push(entry);
  response.on('close', () => Object.assign(entry, { isOpen: false }));
  return true;
}
const STALLED = { text: 'REQ-1: The system shall report a stalled import within 5 minutes.' };
const callInFlight = () => until(() => stalled.some(({ isOpen }) => isOpen));
const noCallInFlight = () => until(() => stalled.every(({ isOpen }) => !isOpen));

beforeAll(async () => {
  const model = await startFakeModel({ intercept: stall });
  writeFileSync(join(cwd, 'models.json'), JSON.stringify({ models: [model.slot()] }));
  writeFileSync(join(cwd, 'shop.md'), workload(20));
  mcp = await connectMcp({ cwd, args: ['--config', 'models.json'] });
  afterFile(() => Promise.all([mcp.close(), model.close()]));
});

test('a suite is generated, read in pages, refined, updated and exported', async () => {
  const progress = [];
  const started = await mcp.call('generate_test_cases', { files: ['shop.md'], wait_seconds: 0 });
  expect(started).toMatchObject({ status: 'running', text: expect.stringContaining(started.job_id) });
  const onprogress = (note) => progress.push(note);
  const first = await mcp.call('job_status', { job_id: started.job_id }, { onprogress });
  expect(first).toMatchObject({ status: 'complete', text: expect.stringContaining('Using openai/scripted') });
  expect(progress[0]).toMatchObject({ progress: 1, message: expect.any(String) });

  const ids = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await mcp.call('read_suite', { suite: first.suite, offset, limit: 200 });
    expect(page.text.length).toBeLessThan(31_000);
    ids.push(...page.items.map(({ id }) => id));
    offset = page.next;
  }
  expect(ids).toEqual(JSON.parse(readFileSync(first.suite, 'utf8')).cases.map(({ id }) => id));
  const some = await mcp.call('read_suite', { suite: first.suite, requirement_id: 'REQ-002' });
  expect(new Set(some.items.flatMap(({ requirementIds }) => requirementIds))).toEqual(new Set(['REQ-002']));

  const refined = await mcp.finish('refine_suite', {
    suite: first.suite,
    instructions: 'add performance tests',
  });
  expect(refined.status).toBe('complete');
  writeFileSync(join(cwd, 'shop.md'), workload(21));
  const updated = await mcp.finish('update_suite', { suite: refined.suite, files: ['shop.md'] });
  expect(await mcp.call('read_suite', { suite: updated.suite, part: 'requirements' })).toMatchObject({
    total: 21,
  });

  await mcp.finish('export_suite', { suite: updated.suite, formats: ['testrail'], out: 'import' });
  expect(readFileSync(join(cwd, 'import/testrail.csv'), 'utf8')).toContain('REQ-021');
});

test('jobs that end in the same second each get a folder', async () => {
  const jobs = [1, 2].map((count) =>
    mcp.finish('generate_test_cases', { text: workload(count), formats: [] }),
  );
  const folders = (await Promise.all(jobs)).map(({ suite }) => dirname(suite));
  expect(new Set(folders).size).toBe(2);
});

test('cancel_job, or cancelling the request that started a job, stops its model calls', async () => {
  const { job_id } = await mcp.call('generate_test_cases', { ...STALLED, wait_seconds: 0 });
  await callInFlight();
  await expect(mcp.call('job_status', { job_id }, { timeout: 50 })).rejects.toThrow(/timed out/i);
  expect(await mcp.call('job_status', { job_id, wait_seconds: 0.1 })).toMatchObject({ status: 'running' });
  expect(await mcp.call('cancel_job', { job_id })).toMatchObject({ status: 'cancelled', files: [] });
  await noCallInFlight();

  const request = new AbortController();
  const reply = mcp.call('generate_test_cases', STALLED, { signal: request.signal });
  await callInFlight();
  request.abort();
  await expect(reply).rejects.toThrow();
  await noCallInFlight();
});

test.each([
  ['generate_test_cases', { files: ['../elsewhere.md'] }, 'outside the folders'],
  ['generate_test_cases', { files: ['models.json'] }, 'settings file'],
  ['generate_test_cases', { text: 'x', library: ['../cases.csv'] }, 'outside the folders'],
  ['generate_test_cases', { text: 'x', out: '../out' }, 'outside the folders'],
  ['generate_test_cases', { text: 'x', out: '.' }, 'already exists'],
  ['generate_test_cases', { file_path: 'shop.md' }, 'file_path'],
  ['refine_suite', { suite: '../suite.json', instructions: 'x' }, 'outside the folders'],
  ['update_suite', { suite: 'suite.json', edits: '../cases.xlsx' }, 'outside the folders'],
  ['update_suite', { suite: 'suite.json' }, 'Give the new specification'],
  ['export_suite', { suite: 'suite.json', template: '../team.xlsx' }, 'outside the folders'],
  ['read_suite', { suite: '../suite.json' }, 'outside the folders'],
  ['read_suite', { suite: 'suite.json' }, 'no such file'],
  ['job_status', { job_id: 'old' }, 'no job old'],
])('%s refuses %j', async (name, parameters, cause) => {
  expect(await mcp.call(name, parameters)).toMatchObject({
    isError: true,
    text: expect.stringContaining(cause),
  });
});

test('started in the home folder, it does not open that folder', async () => {
  const home = join(cwd, 'home');
  mkdirSync(home);
  const atHome = await connectMcp({ cwd: home, env: { HOME: home } });
  const { text } = await atHome.call('generate_test_cases', { files: ['diary.md'] });
  await atHome.close();
  expect(text).toContain('outside the folders');
  expect(existsSync(join(home, 'testcase-output'))).toBe(false);
});

test('when the client leaves, its jobs stop', async () => {
  await mcp.call('generate_test_cases', { ...STALLED, wait_seconds: 0 });
  await callInFlight();
  await mcp.close();
  await noCallInFlight();
  expect(stalled.at(-1)).toEqual({ isOpen: false });
});
