// Takes the README's picture: the workspace at 1440 pixels, with one case selected.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { suiteSchema } from '../../shared/domain/suite.ts';
import { settled } from './support/actions.ts';
import { generate, startSite } from './support/site.ts';
import { storeSuite } from './support/store-suite.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    case: { type: 'string' },
    out: { type: 'string', default: inRepository('docs/images/workspace.png') },
  },
});
const given = positionals[0] && suiteSchema.parse(JSON.parse(readFileSync(positionals[0], 'utf8')));

async function suiteByRules(api) {
  return (await generate(api, { 'tool-library.md': readFileSync(inRepository('examples/tool-library.md')) }))
    .suiteId;
}

const site = await startSite({
  hasModel: false,
  hasSignIn: false,
  prepare: (cwd) => given && storeSuite(cwd, given),
});
try {
  const api = site.api();
  const suitePath = `/projects/default/suites/${given ? given.id : await suiteByRules(api)}`;
  const caseId = values.case ?? 'TC-003';
  const { status, body } = await api.get(`/api${suitePath}/cases/${caseId}`);
  if (status !== 200) {
    throw new Error(body.error);
  }
  const page = await site.open(`${suitePath}?case=${caseId}`, {
    width: 1440,
    height: 900,
    deviceScaleFactor: 2,
  });
  await page.locator('.case-card[data-selected]').waitFor();
  await settled(page);
  await page.screenshot({ path: values.out });
  console.log(`Wrote ${values.out}`);
} finally {
  await site.close();
}
