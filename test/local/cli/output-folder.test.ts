import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeOutputFiles } from '../../../local/runtime/output-folder.ts';
import { FORMATS } from '../../../shared/domain/choices.ts';
import { testgen } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/stores.ts';

function folderWithSpec() {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'spec.md'), '# Login\n\n- FR-1: The password must be 8 to 20 characters.\n');
  mkdirSync(join(cwd, 'out/features'), { recursive: true });
  const run = (...args) => testgen(['generate', 'spec.md', ...args], { cwd });
  return { cwd, out: join(cwd, 'out'), run };
}

test("--force leaves no export of the old suite, and all of the team's own files", async () => {
  const { out, run } = folderWithSpec();
  writeFileSync(join(out, 'features/ours.feature'), 'Feature: Ours');
  writeFileSync(join(out, 'notes.md'), 'Ours');
  await run('--out', 'out', '--format', FORMATS.join());
  expect(readdirSync(join(out, 'features'))).toHaveLength(2);

  expect((await run('--out', 'out', '--format', 'md', '--force')).code).toBe(0);
  expect(readdirSync(out).sort()).toEqual(['features', 'notes.md', 'suite.json', 'test-cases.md']);
  expect(readdirSync(join(out, 'features'))).toEqual(['ours.feature']);
});

test("--force deletes nothing beside another program's suite.json, or on exporting beside the suite", async () => {
  const { cwd, out, run } = folderWithSpec();
  writeFileSync(join(out, 'suite.json'), '{}');
  writeFileSync(join(out, 'changes.md'), 'Ours');
  await run('--out', 'out', '--format', 'md', '--force');
  symlinkSync(out, join(cwd, 'link'));
  await testgen(['export', 'out/suite.json', '--format', 'qase', '--out', 'link', '--force'], { cwd });

  expect(readdirSync(out)).toEqual(expect.arrayContaining(['changes.md', 'qase.csv', 'test-cases.md']));
});

test.each([
  ['test-cases.xlsx', 'xlsx'],
  ['features/login.feature', 'gherkin'],
])('%s is not replaced without --force, though no suite.json is beside it', async (name, format) => {
  const { out, run } = folderWithSpec();
  writeFileSync(join(out, name), 'Ours');
  const { code, stderr } = await run('--out', 'out', '--format', format);

  expect(code).toBe(2);
  expect(stderr).toContain(`${name} already exists`);
  expect(readFileSync(join(out, name), 'utf8')).toBe('Ours');
  expect(readdirSync(out)).not.toContain('suite.json');
});

test('of two runs that end together in one folder, one writes all its files and the other none', async () => {
  const folder = temporaryFolder();
  const names = ['suite.json', 'test-cases.md'];
  const write = (text) =>
    writeOutputFiles(
      folder,
      names.map((name) => ({ name, bytes: Buffer.from(text) })),
    );
  const results = await Promise.allSettled([write('0'), write('1')]);

  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const winner = String(results.findIndex(({ status }) => status === 'fulfilled'));
  expect(names.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([winner, winner]);
});

test("a batch does not take a suite's exports for specifications", async () => {
  const { cwd, out, run } = folderWithSpec();
  await run('--out', 'out', '--format', 'gherkin,testrail,questions');
  writeFileSync(join(out, 'beside.md'), 'The name must be at most 5 characters.');
  const { stdout } = await testgen(['batch', '.', '--json', '--format', 'json'], { cwd });

  expect(JSON.parse(stdout).documents.map(({ path }) => path)).toEqual(['out/beside.md', 'spec.md']);
});

test('an empty --out, as from an unset variable, is refused before the job', async () => {
  const { code, stderr } = await folderWithSpec().run('--out', '');
  expect([code, stderr]).toEqual([2, 'Error: --out is empty. Name a folder, or leave it out.\n']);
});

test('a file that is named twice is read once, and the local state stays out of git', async () => {
  const { cwd, run } = folderWithSpec();
  const { stdout } = await run('./spec.md', '--format', 'json', '--json');

  expect(JSON.parse(stdout).requirements).toMatchObject([{ id: 'FR-1', source: { file: 'spec.md' } }]);
  expect(readFileSync(join(cwd, 'testcase-output/.testgen/.gitignore'), 'utf8')).toBe('*\n');
});
