import { resumeJob } from '../../../shared/jobs/resume-job.ts';
import { HttpFailure } from '../../support/fake-model/server.ts';
import { fakeModel, outcomeOf, runPipeline, temporaryRuntime } from '../../support/pipeline.ts';
import { workload } from '../../support/workload.ts';

test('resuming a partial job fills in what it lacks, and keeps the cases that it had', async () => {
  let isDown = true;
  const model = await fakeModel({
    answer(call, scripted) {
      if (isDown && call.text.includes('Billing nickname')) {
        throw new HttpFailure(400);
      }
      return scripted;
    },
  });
  const runtime = temporaryRuntime({ models: [model.slot()] });
  const first = await runPipeline(runtime, workload(20), { review: false });
  expect(first.job.status).toBe('partial');

  isDown = false;
  const second = await outcomeOf(runtime, await resumeJob(runtime, first.job));
  expect(second.job).toMatchObject({ status: 'complete', attempt: 2 });
  expect(second.suite.cases).toEqual(expect.arrayContaining(first.suite.cases));
  expect(new Set(second.suite.cases.flatMap(({ requirementIds }) => requirementIds)).size).toBe(20);
});
