import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TESTGEN } from '../support/cli.ts';
import { isolatedEnvironment } from '../support/environment.ts';
import { temporaryFolder } from '../support/stores.ts';
import { workload } from '../support/workload.ts';

// A shell's limit on the size of a file fails writes as a full disk does, and needs no right to mount one.
test.each([32, 48, 128])(
  'when no file may pass %i KB, the run ends in an error and leaves no suite',
  (size) => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, 'spec.md'), workload(100));
    const command = [process.execPath, TESTGEN, 'generate', 'spec.md', '--out', 'out'];
    const { status, stderr } = spawnSync('bash', ['-c', `ulimit -f ${size}; exec "$@"`, 'bash', ...command], {
      cwd,
      env: isolatedEnvironment(),
      encoding: 'utf8',
    });
    expect(status).toBe(1);
    expect(stderr.trim().split('\n').at(-1)).toMatch(/^Error: /);
    expect(existsSync(join(cwd, 'out', 'suite.json'))).toBe(false);
  },
);
