import { countSuite, traceRequirements } from '../../../shared/domain/coverage.ts';
import { HttpFailure } from '../../support/fake-model/server.ts';
import { fakeModel, runPipeline, temporaryRuntime } from '../../support/pipeline.ts';
import { workload } from '../../support/workload.ts';

async function run(answer, specification = workload(20), options = {}) {
  const model = await fakeModel({ answer });
  return runPipeline(temporaryRuntime({ models: [model.slot()] }), specification, options);
}

const failing =
  (isDoomed, status = 400) =>
  (call, scripted) => {
    if (isDoomed(call)) {
      throw new HttpFailure(status);
    }
    return scripted;
  };

test('a failed section is listed, and the others are delivered', async () => {
  const { job, suite } = await run(
    failing(({ kind, text }) => kind === 'analysis' && text.includes('Billing')),
  );
  expect(job.status).toBe('partial');
  expect(suite.cases).toHaveLength(40);
  expect(suite.account.map(({ title, status }) => [title, status])).toEqual([
    ['Accounts', 'covered'],
    ['Billing', 'failed'],
  ]);
  expect(suite.warnings[0].message).toMatch(/^Section "Billing" of spec.md failed/);
});

test('a lost draft call costs only its own requirements', async () => {
  const { suite } = await run(failing(({ text }) => /Write the cases for:.*REQ-003/.test(text)));
  const failed = traceRequirements(suite).filter(({ status }) => status === 'failed');
  expect(suite.status).toBe('partial');
  expect(failed.map(({ requirement }) => requirement.id)).toEqual(['REQ-003']);
  expect(suite.cases).toHaveLength(76);
});

test('a failed revision keeps the round before it', async () => {
  const { suite } = await run(
    failing(({ kind }) => kind === 'revision'),
    workload(5),
  );
  expect(suite).toMatchObject({ status: 'partial', review: { score: 78, passed: false } });
  expect(suite.review.sections[0].stop).toBe('interrupted');
  expect(suite.cases).toHaveLength(20);
});

test('when no section can be analysed, the job fails and makes no suite', async () => {
  const { job, suite, events } = await run(failing(() => true));
  expect(job).toMatchObject({ status: 'failed', error: { name: 'ModelCallError' } });
  expect(suite).toBeUndefined();
  expect(events.at(-1)).toMatchObject({ type: 'job-ended', status: 'failed' });
});

test('when no case can be drafted, the suite says so for every requirement', async () => {
  const { suite } = await run(
    failing(({ kind }) => kind === 'cases'),
    workload(4),
  );
  expect(suite.status).toBe('partial');
  expect(traceRequirements(suite).map(({ status }) => status)).toEqual(Array(4).fill('failed'));
});

test('a bad key in one section fails the whole job', async () => {
  const { job } = await run(failing(({ kind }) => kind === 'review', 401));
  expect(job).toMatchObject({ status: 'failed', error: { name: 'ModelAccessError' } });
});

test('a requirement that the model passes over is still found, and asked about alone', async () => {
  const { suite } = await run((call, scripted) => {
    if (call.kind === 'analysis') {
      return { ...scripted, requirements: scripted.requirements.slice(1) };
    }
    const isPair = call.kind === 'cases' && scripted.cases.length > 4;
    return isPair ? { ...scripted, cases: scripted.cases.slice(4) } : scripted;
  }, workload(2));
  expect(countSuite(suite)).toMatchObject({ requirements: 2, covered: 2, ready: 8 });
  expect(suite.cases.map(({ requirementIds }) => requirementIds[0]).join()).toMatch(/^(REQ-001,){4}REQ-002/);
});

test('events are numbered without a gap and end with the job', async () => {
  const { events } = await run(undefined);
  expect(events.map(({ number }) => number)).toEqual(events.map((_, index) => index + 1));
  expect(events[0].type).toBe('job-started');
  expect(events.at(-1)).toMatchObject({ type: 'job-ended', status: 'complete' });
});
