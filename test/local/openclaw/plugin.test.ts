import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { confinesOf } from '../../../local/agents/confine.ts';
import { testgenCommand } from '../../../local/openclaw/command.ts';
import { parseCommandLine } from '../../../local/openclaw/command-line.ts';
import { hostModelOf, hostSlot } from '../../../local/openclaw/host-model.ts';
import { pluginManifest } from '../../../local/openclaw/manifest.ts';
import { textOrFiles } from '../../../local/openclaw/text-or-files.ts';
import { resolveSlot } from '../../../shared/llm/slots.ts';
import { temporaryFolder } from '../../support/stores.ts';

// The plugin inside the real OpenClaw is tested in test/hosts.

test('openclaw.plugin.json is what `npm run plugin-manifest` writes', () => {
  const written = readFileSync(new URL('../../../openclaw.plugin.json', import.meta.url), 'utf8');
  expect(JSON.parse(written)).toEqual(pluginManifest());
});

test.each([
  ['a.pdf --prompt focus on security', 'a.pdf', { focus: 'focus on security' }],
  [
    "a.pdf --prompt the user's data --lang ZH --no-review",
    'a.pdf',
    { focus: "the user's data", language: 'zh', review: false },
  ],
  ['--stage=prerelease Lock after 5', 'Lock after 5', { stage: 'prerelease' }],
  ['--prompt "SQL --lang tricks" Lock after 5', 'Lock after 5', { focus: 'SQL --lang tricks' }],
  ['a.pdf —prompt “edge cases” —style bdd', 'a.pdf', { focus: 'edge cases', style: 'bdd' }],
  ['"The CLI takes --lang fr" --no-review', 'The CLI takes --lang fr', { review: false }],
  ['"Save" is off until "Name"', '"Save" is off until "Name"', {}],
  ['1. It takes --force\n2. Then — stage two starts', '1. It takes --force\n2. Then — stage two starts', {}],
])('/testgen %j', (args, input, options) => {
  expect(parseCommandLine(args)).toEqual({ input, options, isQuoted: expect.any(Boolean) });
});

test.each([
  ['a.pdf --stage beta', 'requirement, development, prerelease'],
  ['a.pdf --lang', 'en, zh'],
  ['a.pdf --prompt --no-review', 'takes a hint'],
  ['Lock after 5 --language zh', 'no flag --language'],
])('/testgen %j is refused', (args, cause) => {
  expect(() => parseCommandLine(args)).toThrow(cause);
});

describe('text or files', () => {
  const workspace = temporaryFolder();
  for (const name of ['my spec.pdf', 'NOTES', 'a.md']) {
    writeFileSync(join(workspace, name), '');
  }
  const confines = confinesOf(workspace, { outputDir: workspace });
  const read = (args) => textOrFiles(confines, parseCommandLine(args));

  test.each([
    'Mail goes only to addresses at example.com',
    'example.com',
    'Users can download report.pdf',
    '/login shall lock after 5 failures',
    '登录后，用户可以下载report.pdf',
  ])('%s is text', (text) => expect(read(text)).toEqual({ files: [], text }));

  test.each([
    ['my spec.pdf', ['my spec.pdf']],
    ['NOTES', ['NOTES']],
    ['"my spec.pdf" a.md', ['my spec.pdf', 'a.md']],
    ['missing.docx', ['missing.docx']],
    ['./old specs/v1.pdf', ['./old specs/v1.pdf']],
  ])('%s names files', (args, files) => expect(read(args)).toEqual({ files }));

  test('a file followed by words is neither', () => {
    expect(() => read('a.md focus on security')).toThrow('--prompt');
  });
});

test.each([
  ['at the limit', 'x'.repeat(5000), (typed) => typed.slice(0, 4096)],
  [
    'and then rid of its carriage returns',
    'x\r\n'.repeat(2000),
    (typed) => typed.slice(0, 4096).replaceAll('\r', ''),
  ],
])('a command that was cut %s is not run', async (_, typed, cut) => {
  const reply = await testgenCommand({}).handler({ args: cut(typed), commandBody: `/testgen ${typed}` });
  expect(reply).toEqual({ isError: true, text: expect.stringContaining('first 4,096 characters') });
});

describe("the host's model", () => {
  test('is priced and sized from our table, or else from the host', () => {
    const known = resolveSlot(hostSlot({}, { provider: 'google', model: 'gemini-3.8-flash' }));
    expect(known).toMatchObject({ price: { input: 1.5 }, contextTokens: 1_000_000, vision: false });
    const models = [{ id: 'small', contextWindow: 8192, cost: { input: 0, output: 0 } }];
    const own = hostSlot({ models: { providers: { lab: { models } } } }, { provider: 'lab', model: 'small' });
    expect(resolveSlot(own)).toMatchObject({ price: undefined, contextTokens: 8192 });
  });

  test('has its cached tokens counted, and a cut reply known as one', async () => {
    const usage = { inputTokens: 10, cacheReadTokens: 900, outputTokens: 5 };
    const model = hostModelOf({ complete: async () => ({ text: '{', stopReason: 'length', usage }) });
    expect(await model({}, new AbortController().signal)).toMatchObject({
      stop: 'cut-off',
      tokens: { input: 910 },
    });
  });
});
