import { exportSuite } from '../exporters/export-suite.ts';
import { endJob } from '../storage/end-job.ts';
import { storedSuite } from '../storage/suite-store.ts';
import { jobStep, type Step } from './support/step.ts';

export const exportFiles: Step = jobStep(async (state, { job, services }) => {
  const suite = await storedSuite(services.blobs, job).read();
  const files = await exportSuite(suite, job.options.formats);
  await Promise.all(
    files.map(({ name, bytes, contentType }) =>
      services.blobs.put(job.exportPrefix + name, bytes, { contentType }),
    ),
  );
  await endJob(services, job, {
    status: suite.status,
    suiteVersion: suite.version,
    files: files.map(({ name }) => name),
  });
  return state;
});
