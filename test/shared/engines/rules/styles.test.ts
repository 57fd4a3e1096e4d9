import { readFileSync } from 'node:fs';
import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { IdGenerator } from '@cucumber/messages';
import { traceRequirements } from '../../../../shared/domain/coverage.ts';
import { writeGherkin } from '../../../../shared/exporters/write-gherkin.ts';
import { faultsOf } from '../../../../shared/test-design/case-faults.ts';
import { runPipeline, temporaryRuntime } from '../../../support/pipeline.ts';
import { byRules, markdownTable } from '../../../support/rules.ts';

const EXAMPLE = readFileSync(new URL('../../../../examples/tool-library.md', import.meta.url), 'utf8');
const RULE = 'The name must be at most 9 characters.';
const runtime = temporaryRuntime();

test('BDD puts the values beside a limit into one outline', async () => {
  const { cases } = await byRules(RULE, { style: 'bdd' });
  expect(cases).toHaveLength(1);
  expect(cases[0].steps.slice(-2).map(({ action }) => action)).toEqual([
    'When I set name to <value> and submit',
    'Then <outcome>',
  ]);
  expect(cases[0].examples.map(([value]) => value)).toEqual(['value', '9 characters', '10 characters']);
  expect(cases[0].obligationIds).toHaveLength(2);
});

test('TDD arranges one unit, acts once and asserts on the call', async () => {
  const { cases } = await byRules(RULE, { style: 'tdd' });
  const actions = cases[1].steps.map(({ action }) => action);
  expect(actions[0]).toMatch(/^Arrange: .*stubbed/);
  expect(actions.filter((action) => action.startsWith('Act: '))).toHaveLength(1);
  expect(actions.at(-1)).toMatch(/^Assert: .*error/);
});

describe.each(['procedural', 'bdd', 'tdd'])('the example in the %s style', (style) => {
  test.each(['en', 'zh'])(
    'is accounted for, passes the checks and is valid Gherkin, in %s',
    async (language) => {
      const { suite } = await runPipeline(runtime, EXAMPLE, { style, language });
      expect(
        traceRequirements(suite).filter(({ status, reason }) => status !== 'covered' && !reason),
      ).toEqual([]);
      expect(suite.cases.flatMap(faultsOf)).toEqual([]);
      expect(new Set(suite.cases.map(({ priority }) => priority)).size).toBeGreaterThanOrEqual(3);

      const runs = writeGherkin(suite).flatMap(({ name, bytes }) => {
        const parser = new Parser(
          new AstBuilder(IdGenerator.incrementing()),
          new GherkinClassicTokenMatcher(),
        );
        return compile(parser.parse(new TextDecoder().decode(bytes)), name, IdGenerator.incrementing());
      });
      expect(runs).toHaveLength(
        suite.cases.reduce((sum, { examples = [[], []] }) => sum + examples.length - 1, 0),
      );
      expect(runs.flatMap(({ steps }) => steps).filter(({ text }) => /<.+>/.test(text))).toEqual([]);
    },
  );
});

test("priorities follow risk, the document's own priority and the focus", async () => {
  const table = markdownTable(
    'ID | Requirement | Priority',
    'R-1 | When a user enters a wrong password, the system shall deny access. | High',
    'R-2 | Users can print a note. | High',
    'R-3 | Users can share a note. | Medium',
    'R-4 | Users can rename a note. | Low',
  );
  const priorities = async (options) => (await byRules(table, options)).cases.map(({ priority }) => priority);
  expect(await priorities()).toEqual(['P0', 'P1', 'P2', 'P3']);
  expect(await priorities({ focus: 'rename' })).toEqual(['P0', 'P1', 'P2', 'P2']);
});

test('a picture is reported as unread, not as holding no requirement', async () => {
  const { suite } = await runPipeline(runtime, `${RULE}\n\n![The sign-up form](form.png)`);
  expect(suite.unread).toMatchObject([{ status: 'unreadable' }]);
  expect(suite.warnings).toHaveLength(1);
});

test('before a release, functional cases are smoke or regression cases', async () => {
  const { cases } = await byRules('Users can delete a note.\n\nUsers can print a note.', {
    stage: 'prerelease',
  });
  expect(cases.map(({ type }) => type)).toEqual(['Smoke', 'Regression']);
});

test('an English suite says that Chinese requirements were not translated', async () => {
  expect((await byRules('用户可以删除笔记。')).warnings).toEqual([
    expect.stringContaining('does not translate'),
  ]);
  expect((await byRules('用户可以删除笔记。', { language: 'zh' })).warnings).toEqual([]);
});
