import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TESTGEN } from '../support/cli.ts';
import { startFakeModel } from '../support/fake-model/server.ts';
import { specificationDocx } from '../support/fixtures/docx.ts';
import { scannedPdf, specificationPdf } from '../support/fixtures/pdf.ts';
import { connectMcp } from '../support/mcp.ts';
import { startServer } from '../support/server.ts';
import { afterFile, temporaryFolder } from '../support/stores.ts';
import { run } from './support/run.ts';
import { caseIdsInWorkbook } from './support/workbook.ts';

/** What a global install must do from any folder, however it was installed. */
export function installedProgram(installed) {
  const cwd = temporaryFolder();
  const testgen = () => join(installed().bin, 'testgen');

  beforeAll(async () => {
    writeFileSync(join(cwd, 'spec.pdf'), await specificationPdf({ pages: 2, perPage: 5 }));
    writeFileSync(join(cwd, 'spec.docx'), await specificationDocx({ chapters: 2, perChapter: 5 }));
    writeFileSync(join(cwd, 'scan.pdf'), await scannedPdf());
  });

  test.each(['spec.pdf', 'spec.docx'])('generates a workbook from %s', async (name) => {
    const out = join(cwd, `${name}-suite`);
    const suite = JSON.parse(await run(testgen(), ['generate', name, '--out', out, '--json'], { cwd }));
    expect(suite.requirements.length).toBeGreaterThanOrEqual(10);
    expect(await caseIdsInWorkbook([join(out, 'test-cases.xlsx')])).toEqual(suite.cases.map(({ id }) => id));
  });

  test('shows a model the same picture of a scanned page as the checkout does', async () => {
    const model = await startFakeModel();
    afterFile(() => model.close());
    writeFileSync(join(cwd, 'vision.json'), JSON.stringify({ models: [model.slot({ vision: true })] }));
    for (const program of [testgen(), TESTGEN]) {
      const flags = ['--config', 'vision.json', '--no-review', '--fresh'];
      await run(process.execPath, [program, 'generate', 'scan.pdf', ...flags], { cwd });
    }
    const pictures = model.calls.flatMap(({ images }) => images);
    expect(pictures.length).toBeGreaterThanOrEqual(2);
    expect(new Set(pictures).size).toBe(1);
  });

  test('testcase-generator --standalone serves the web app', async () => {
    const program = join(installed().bin, 'testcase-generator');
    const server = await startServer({ cwd, program, args: ['--standalone'] });
    afterFile(() => server.stop());
    const page = await (await fetch(server.url)).text();
    const script = await fetch(server.url + page.match(/\/assets\/main-\w+\.js/)[0]);
    expect(script.headers.get('content-type')).toContain('javascript');
    const body = new FormData();
    body.set('text', 'REQ-1: The name shall be at most 20 characters.');
    const { data } = await (await fetch(`${server.url}/api/generate`, { method: 'POST', body })).json();
    expect(data.result.testCases.length).toBeGreaterThan(0);
  });

  test('the official MCP client gets a workbook over stdio', async () => {
    const mcp = await connectMcp({ cwd, program: testgen() });
    afterFile(() => mcp.close());
    const { tools } = await mcp.client.listTools();
    expect(tools.map(({ name }) => name)).toContain('generate_test_cases');
    const { files, suite } = await mcp.finish('generate_test_cases', { files: ['spec.pdf'] });
    const { total } = await mcp.call('read_suite', { suite });
    expect(total).toBeGreaterThanOrEqual(10);
    expect(await caseIdsInWorkbook(files)).toHaveLength(total);
  });

  test('holds neither CDK nor build or test tools', () => {
    const { root } = installed();
    const tools = [
      'aws-cdk-lib',
      'aws-cdk',
      'constructs',
      'jest',
      'esbuild',
      'tsx',
      'playwright-core',
      'react',
    ];
    expect(tools.filter((name) => existsSync(join(root, 'node_modules', name)))).toEqual([]);
    expect(readdirSync(root)).not.toContain('test');
  });
}
