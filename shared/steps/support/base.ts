import { type Job, suiteIdOf } from '../../domain/job.ts';
import type { Suite } from '../../domain/suite.ts';
import type { SuiteRef } from '../../domain/version.ts';
import type { Plan } from '../../revisions/plan.ts';
import { readSuite } from '../../storage/suite-store.ts';
import type { StepContext } from './step.ts';

/** The version that an update or a refinement began from, and what it planned on it. */
export interface Base {
  suite: Suite;
  plan: Plan;
}

export function suiteRefOf(job: Job): SuiteRef {
  return { projectId: job.projectId, id: suiteIdOf(job) };
}

/** Undefined for a job that writes a suite's first version. */
export async function readBase({ job, services, scratch }: StepContext): Promise<Base | undefined> {
  const { plan } = await scratch.outline().read();
  return plan && { plan, suite: await readSuite(services, suiteRefOf(job), plan.baseVersion) };
}
