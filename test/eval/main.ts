import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { storeLocalSources } from '../../local/runtime/local-sources.ts';
import { openRuntime } from '../../local/runtime/open-runtime.ts';
import { copyExports } from '../../local/runtime/output-folder.ts';
import { loadSettings } from '../../local/runtime/settings.ts';
import { submitJob } from '../../shared/jobs/submit-job.ts';
import { readJob } from '../../shared/storage/job-store.ts';
import { printTable } from '../bench/report.ts';
import { labelledSpecifications } from './corpus.ts';
import { goldTargets } from './gold.ts';
import { openJudge } from './judge.ts';
import { boundaryRecall, idRecall } from './recall.ts';

const USAGE = 'Usage: npm run eval -- DIR [--config FILE] [--judge FILE] [--only PATTERN] [--out DIR]';

const text = { type: 'string' };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    config: text,
    judge: text,
    only: { ...text, default: '' },
    out: { ...text, default: 'testcase-output/eval' },
  },
});

function runtimeFor(configPath, folder) {
  const { settings, env } = loadSettings({ configPath, env: process.env, cwd: process.cwd() });
  return openRuntime({ ...settings, outputDir: join(flags.out, folder) }, env);
}

async function generate(runtime, { path }, review, folder) {
  const sources = await storeLocalSources(runtime.blobs, 'default', { files: [path] });
  const submitted = await submitJob(runtime, {
    projectId: 'default',
    sources,
    options: { review, formats: ['md'] },
  });
  await runtime.launcher.finished(submitted);
  const job = await readJob(runtime.records, submitted.id);
  if (job.error) {
    throw new Error(`${path}: ${job.error.message}`);
  }
  await copyExports(runtime.blobs, job, folder);
  return JSON.parse(await readFile(join(folder, 'suite.json'), 'utf8'));
}

async function measure(suite, { expected, gold }, judge) {
  const targets = goldTargets(gold ?? []);
  const match = (wanted) => (judge && wanted.length > 0 ? judge.match(suite, wanted) : undefined);
  const [behaviours, rows, audit, defects] = await Promise.all([
    match(targets.behaviours),
    match(targets.rows),
    judge?.audit(suite),
    expected?.defects && judge?.questions(suite, expected.defects),
  ]);
  const ids = expected && idRecall(suite, expected.requirementIds);
  const boundaries = expected && boundaryRecall(suite, expected.boundaries);
  return { ids, boundaries, behaviours, rows, audit, defects };
}

function rowOf({ name }, review, suite, { ids, boundaries, behaviours, rows, audit, defects }) {
  const recall = (result) => (result ? `${result.total - result.missed.length}/${result.total}` : '');
  const share = (faults) => (faults ? `${((100 * faults.length) / suite.cases.length).toFixed(1)}%` : '');
  const recalls = [ids, boundaries, behaviours, rows].map(recall);
  const shares = [audit?.unsupported, audit?.duplicate, audit?.vague].map(share);
  const found = defects ? `${recall(defects)}; ${defects.falseAlarms.length} false of ${defects.asked}` : '';
  return [
    name,
    review ? 'on' : 'off',
    suite.status,
    suite.cases.length,
    suite.review.score ?? '',
    ...recalls,
    ...shares,
    found,
  ];
}

async function evaluate(runtime, judge, specification) {
  const rows = [];
  // The run with review reuses the other's drafts, so the two differ only by what the rounds did.
  for (const review of runtime.settings.models.length > 0 ? [false, true] : [false]) {
    const folder = join(flags.out, specification.name, review ? 'review-on' : 'review-off');
    const suite = await generate(runtime, specification, review, folder);
    const judging = measure(suite, specification, judge).then(async (results) => {
      await writeFile(join(folder, 'results.json'), JSON.stringify(results, null, 2));
      return rowOf(specification, review, suite, results);
    });
    rows.push(judging);
  }
  return Promise.all(rows);
}

const specifications = positionals[0] ? labelledSpecifications(positionals[0]) : [];
const chosen = specifications.filter(({ name }) => new RegExp(flags.only).test(name));
if (chosen.length === 0) {
  console.error(`No labelled specification was found.\n${USAGE}`);
  process.exit(2);
}

await mkdir(flags.out, { recursive: true });
const runtime = runtimeFor(flags.config, 'writer');
const judgeRuntime = runtimeFor(flags.judge ?? flags.config, 'judge');
const judge = judgeRuntime.settings.models.length > 0 ? openJudge(judgeRuntime) : undefined;
const rows = await Promise.all(chosen.map((specification) => evaluate(runtime, judge, specification)));
await Promise.all([runtime.close(), judgeRuntime.close()]);

const RECALLS = ['Ids', 'Boundaries', 'Gold behaviours', 'Gold table rows'];
printTable(
  [
    'Specification',
    'Review',
    'Status',
    'Cases',
    'Score',
    ...RECALLS,
    'Unsupported',
    'Duplicate',
    'Vague',
    'Planted defects',
  ],
  rows.flat(),
);
console.log(
  judge
    ? 'The gold, share and defect columns are model-labelled.'
    : 'The columns that need a judge are empty: no model is configured for one.',
);
console.log(`Suites, and what was missed, are under ${flags.out}.`);
