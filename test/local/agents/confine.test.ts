import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { confinedEmptyFolder, confinedFile, confinesOf } from '../../../local/agents/confine.ts';
import { temporaryFolder } from '../../support/stores.ts';

const root = temporaryFolder();
const workspace = join(root, '.openclaw/workspace');
for (const folder of [workspace, `${workspace}-other`, join(root, 'specs'), join(root, 'private')]) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'a.md'), '');
}
symlinkSync(join(root, 'private'), join(workspace, 'testcase-output'));
symlinkSync(join(root, 'private/a.md'), join(workspace, 'out.md'));
symlinkSync(join(root, 'specs/a.md'), join(workspace, 'in.md'));
writeFileSync(join(workspace, '.env'), '');
symlinkSync(join(workspace, '.env'), join(workspace, 'notes.txt'));

const confines = confinesOf(workspace, {
  outputDir: join(workspace, 'testcase-output'),
  allowedFolders: ['../../specs'],
});

test.each(['a.md', './a.md', 'sub/../a.md', 'in.md', '../../specs/a.md', 'missing.md'])(
  '%s may be named',
  (path) => {
    expect(confinedFile(confines, path)).toBe(join(workspace, path));
  },
);

test.each([
  ['../workspace-other/a.md', 'outside'],
  [join(root, 'private/a.md'), 'outside'],
  [join(root, 'private/missing.md'), 'outside'],
  ['out.md', 'outside'],
  ['testcase-output/a.md', 'outside'],
  ['.env', 'hidden'],
  ['notes.txt', 'hidden'],
  ['.git/config', 'hidden'],
  ['testgen.config.yaml', 'settings file'],
  ['https://example.com/spec.pdf', 'web address'],
])('%s is refused as %s', (path, cause) => {
  expect(() => confinedFile(confines, path)).toThrow(cause);
});

test('an output folder outside the workspace may be read, but not the state kept in it', () => {
  const elsewhere = confinesOf(workspace, { outputDir: join(root, 'results') });
  expect(confinedFile(elsewhere, '../../results/shop/suite.json')).toBe(
    join(root, 'results/shop/suite.json'),
  );
  expect(() => confinedFile(elsewhere, '../../results/.testgen/secret')).toThrow('hidden');
});

test('results go only where nothing is', () => {
  expect(confinedEmptyFolder(confines, 'new/deep')).toBe(join(workspace, 'new/deep'));
  expect(() => confinedEmptyFolder(confines, 'a.md')).toThrow('already exists');
  expect(() => confinedEmptyFolder(confines, 'testcase-output/new')).toThrow('outside');
});
