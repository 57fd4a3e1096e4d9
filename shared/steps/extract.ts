import pLimit from 'p-limit';
import { contextFinder } from '../documents/context.ts';
import { readSpecification } from '../jobs/read-specification.ts';
import { estimateJob, refuseIfOverCap } from '../llm/estimate.ts';
import { checkReviewers } from '../llm/probe.ts';
import { sectionTokens } from '../llm/slots.ts';
import { updateJob } from '../storage/job-store.ts';
import type { Outline } from './support/scratch.ts';
import { jobStep, type Step, type StepContext } from './support/step.ts';

const WRITES_AT_ONCE = 32;

async function makeOutline({ job, services, scratch }: StepContext): Promise<Outline> {
  const outline = await readSpecification(job, services);
  if (job.engine === 'model') {
    refuseIfOverCap(estimateJob(outline.sections, job.options, services.settings), job.options);
    await checkReviewers(job, services);
  }
  const contextOf = contextFinder(outline.sections, sectionTokens(services.settings) / 2);
  await pLimit(WRITES_AT_ONCE).map(outline.sections, (section, number) =>
    scratch.brief(number).write({ section, context: contextOf(section) }),
  );
  return outline;
}

export const extract: Step = jobStep(async (state, context) => {
  const { job, services, scratch, publish } = context;
  await updateJob(services.records, job.id, (current) =>
    current.status === 'queued' ? { ...current, status: 'running' } : current,
  );
  await publish({ type: 'job-started' });

  const { sections } = await scratch.outline().readOrMake(() => makeOutline(context));
  await publish({
    type: 'sources-read',
    files: job.sources.map(({ name }) => name),
    sections: sections.length,
  });
  return { ...state, sections: sections.map((_, number) => number) };
});
