import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { apiClient } from '../support/api-client.ts';
import { testgen } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import { afterFile, temporaryFolder } from '../support/stores.ts';

const RELEASES = fileURLToPath(new URL('releases', import.meta.url));

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const cwd = temporaryFolder();
  cpSync(join(RELEASES, release), cwd, { recursive: true });
  const jsonIn = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));

  test('its suite.json opens whole', async () => {
    const { code, stderr } = await testgen(['export', 'suite.json', '--format', 'xlsx', '--out', 'out'], {
      cwd,
    });
    expect({ code, stderr }).toMatchObject({ code: 0 });
    const { formatVersion: _, ...stored } = jsonIn('suite.json');
    expect(jsonIn('out/suite.json')).toMatchObject(stored);
  });

  test('its data folder gives the same answers, and takes a new edit', async () => {
    const server = await startServer({ cwd, env: { OUTPUT_DIR: 'data' } });
    afterFile(() => server.stop());
    const api = apiClient(server.url, undefined, 'shop');
    for (const [path, answer] of Object.entries(jsonIn('answers.json'))) {
      expect([path, (await api.get(path)).body]).toMatchObject([path, answer]);
    }
    const edits = [{ action: 'restore', id: 'TC-008' }];
    const edited = await api.post(`${api.project}/suites/${jsonIn('suite.json').id}/edits`, { edits });
    expect(edited.status).toBe(200);
  });
});
