import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { exportSuite } from '../../shared/exporters/export-suite.ts';
import { awkwardCases, SEARCH } from '../shared/exporters/awkward.ts';
import { teamWorkbook } from '../shared/exporters/team-workbook.ts';
import { isolatedEnvironment } from '../support/environment.ts';
import { temporaryFolder } from '../support/stores.ts';
import { suiteWith } from '../support/suites.ts';

const PYTHON = fileURLToPath(new URL('../../.tools/python/bin/python', import.meta.url));
const SUITE = suiteWith([...fc.sample(awkwardCases, SEARCH).flat(), { title: 'A bell \x07 rings' }]);
const IDS = SUITE.cases.map(({ id }) => id);

/** What a Python script leaves in `result`, having read the format's file from `path`. */
async function readBy(script, format, template) {
  if (!existsSync(PYTHON)) {
    throw new Error(
      'Run: python3 -m venv .tools/python && .tools/python/bin/pip install -r test/requirements.txt',
    );
  }
  const [, { name, bytes }] = await exportSuite(SUITE, [format], template);
  const path = join(temporaryFolder(), name);
  writeFileSync(path, bytes);
  const program = `import json, sys\npath = sys.argv[1]\n${script}\nprint(json.dumps(result))`;
  return JSON.parse(
    execFileSync(PYTHON, ['-c', program, path], { env: isolatedEnvironment(), encoding: 'utf8' }),
  );
}

test.each([
  ['our workbook', 0, 3, undefined],
  ['a filled template', 1, 1, ['ID', 'Title', 'Steps', 'Expected']],
])('openpyxl reads %s, and finds text where text looks like a formula', async (_, sheet, column, headers) => {
  const script = `
from openpyxl import load_workbook
# openpyxl leaves some of Excel's escapes in the text.
unescape = lambda text: text.replace('x005F_', '').replace('_x0007_', chr(7))
rows = [row for row in load_workbook(path).worksheets[${sheet}].rows if str(row[0].value).startswith('TC-')]
result = [[row[0].value, unescape(row[${column}].value), row[${column}].data_type] for row in rows]`;

  const rows = await readBy(script, 'xlsx', headers && (await teamWorkbook(headers)));

  expect(rows).toEqual(SUITE.cases.map(({ id, title }) => [id, title, 's']));
});

test('xmindparser finds every case with its steps', async () => {
  const script = `
from xmindparser import xmind_to_dict
def cases(topic):
    if topic['title'].startswith('TC-'):
        return [[topic['title'].split(' ')[0], sum(t['title'][0].isdigit() for t in topic['topics'])]]
    return [case for child in topic.get('topics', []) for case in cases(child)]
result = sorted(cases(xmind_to_dict(path)[0]['topic']))`;

  expect(await readBy(script, 'xmind')).toEqual(SUITE.cases.map(({ id, steps }) => [id, steps.length]));
});

test('a strict XML parser reads the TestLink file', async () => {
  const script = `
import re
from xml.etree import ElementTree
result = sorted(re.search(r'TC-\\d+', case.findtext('summary'))[0] for case in ElementTree.parse(path).iter('testcase'))`;

  expect(await readBy(script, 'testlink')).toEqual(IDS);
});
