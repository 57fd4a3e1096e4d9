// Runs Schemathesis against a server of our own on loopback, and fails on any 5xx or any reply unlike its schema.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { apiClient } from '../support/api-client.ts';
import { isolatedEnvironment } from '../support/environment.ts';
import { startFakeModel } from '../support/fake-model/server.ts';
import { SECRET, startServer, tokenFor } from '../support/server.ts';
import { workload } from '../support/workload.ts';

const SCHEMATHESIS = fileURLToPath(new URL('../../.tools/fuzz/bin/schemathesis', import.meta.url));
const CHECKS = 'not_a_server_error,content_type_conformance,response_schema_conformance';

if (!existsSync(SCHEMATHESIS)) {
  throw new Error(
    'Install Schemathesis: python3 -m venv .tools/fuzz && .tools/fuzz/bin/pip install -r test/load/requirements.txt',
  );
}

/** Made-up ids only ever get a 404, so one pass is given ids that exist. */
function configWith(job) {
  const values = {
    projectId: 'default',
    jobId: job.id,
    sessionId: job.id,
    suiteId: job.suiteId,
    caseId: 'TC-001',
  };
  const lines = Object.entries(values).map(([name, value]) => `"path.${name}" = "${value}"`);
  return ['[parameters]', ...lines, ''].join('\n');
}

const cwd = mkdtempSync(join(tmpdir(), 'testgen-fuzz-'));
const model = await startFakeModel();
const env = {
  TESTGEN_AUTH_SECRET: SECRET,
  TESTGEN_REQUESTS_PER_MINUTE: '0',
  TESTGEN_JOBS_PER_TEN_MINUTES: '0',
};
const server = await startServer({ cwd, env, settings: { models: [model.slot()], enableReviewLoop: false } });
try {
  const token = await tokenFor({ groups: ['*:admin'] });
  const api = apiClient(server.url, token);
  const job = await api.ended((await api.submit({ text: workload(3) })).id);

  async function run(config, extraArgs) {
    writeFileSync(join(cwd, 'schemathesis.toml'), config);
    const args = [
      'run',
      `${server.url}/api/openapi.json`,
      '--checks',
      CHECKS,
      '--header',
      `Authorization: Bearer ${token}`,
    ];
    const options = [
      '--max-examples',
      '50',
      '--request-timeout',
      '120',
      '--continue-on-failure',
      ...extraArgs,
    ];
    const child = spawn(SCHEMATHESIS, [...args, ...options, ...process.argv.slice(2)], {
      cwd,
      env: isolatedEnvironment(),
      stdio: 'inherit',
    });
    return (await once(child, 'close'))[0];
  }

  // Changing the project's switch or defaults would turn most of the first pass away at the door.
  const codes = [await run(configWith(job), ['--exclude-operation-id', 'updateProject']), await run('', [])];
  const faults = server.output().match(/^.*\n( {4}at .*\n)+/gm) ?? [];
  console.log(`The server logged ${faults.length} faults.\n${[...new Set(faults)].slice(0, 10).join('\n')}`);
  process.exitCode = Math.max(...codes, Math.min(faults.length, 1));
} finally {
  await server.stop();
  await model.close();
  rmSync(cwd, { recursive: true, force: true });
}
