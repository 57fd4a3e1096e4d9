// Runs the benchmark's workload through the deployed stand-in, with the scripted model at its stated speed.
import { startFakeModel } from '../../support/fake-model/server.ts';
import { workload } from '../../support/workload.ts';
import { childrenOf, eventually, executionsOf, historyOf, logLines, setSettings } from './deployment.ts';
import { outcomeOfDrop } from './drops.ts';

/** List prices in us-east-1, for x86 functions and Standard workflows. */
const USD = { transition: 0.000025, gigabyteSecond: 0.0000166667, request: 0.0000002 };
const LONGEST_JOB_SECONDS = 3600;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function historiesOf(job) {
  const execution = await eventually(async () => (await executionsOf(job)).find(({ stopDate }) => stopDate));
  const executions = [execution, ...(await childrenOf(execution.executionArn))];
  return Promise.all(executions.map(({ executionArn }) => historyOf(executionArn)));
}

async function invocationsSince(startTime) {
  const reports = (await logLines(startTime)).map((line) =>
    /^REPORT .*Billed Duration: ([\d.]+) ms\tMemory Size: (\d+) MB/.exec(line),
  );
  return reports
    .filter(Boolean)
    .map(([, ms, megabytes]) => ({ seconds: ms / 1000, gigabytes: megabytes / 1024 }));
}

function mostAtOnce(calls) {
  const inFlightAt = (time) =>
    calls.filter(({ startedAt, endedAt }) => startedAt <= time && time < endedAt).length;
  return Math.max(...calls.map(({ startedAt }) => inFlightAt(startedAt)));
}

async function measure(requirements) {
  const model = await startFakeModel({ speed: 1 });
  await setSettings({ models: [model.slot()], maxCostUsd: 1000 });
  const startTime = Date.now();
  const path = `default/${requirements}.md`;
  const { job, suite, reason } = await outcomeOfDrop(path, workload(requirements), LONGEST_JOB_SECONDS);
  const seconds = (Date.now() - startTime) / 1000;
  await model.close();
  if (suite?.cases.length !== 4 * requirements) {
    throw new Error(reason ?? `${requirements} requirements gave ${suite.cases.length} cases.`);
  }
  const histories = await historiesOf(job);
  const entered = histories.flat().filter(({ type }) => type.endsWith('StateEntered'));
  // AWS bills each execution's start and end as transitions too.
  const transitions = entered.length + 2 * histories.length;
  const invocations = await invocationsSince(startTime);
  const gigabyteSeconds = sum(invocations.map((invocation) => invocation.seconds * invocation.gigabytes));
  const usd =
    transitions * USD.transition + gigabyteSeconds * USD.gigabyteSecond + invocations.length * USD.request;
  return {
    requirements,
    executions: histories.length,
    transitions,
    invocations: invocations.length,
    'Lambda s': Math.round(sum(invocations.map((invocation) => invocation.seconds))),
    'GB-s': Math.round(gigabyteSeconds),
    USD: Number(usd.toFixed(3)),
    'model calls': model.calls.length,
    'most at once': mostAtOnce(model.calls),
    'wall s': Math.round(seconds),
  };
}

const asked = process.argv.slice(2).map(Number);
for (const requirements of asked.length > 0 ? asked : [50, 500]) {
  console.table([await measure(requirements)]);
}
