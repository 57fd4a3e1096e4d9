import { ConflictError } from '../domain/errors.ts';
import { shortHash } from '../domain/hash.ts';
import type { Suite } from '../domain/suite.ts';
import type { Cause } from '../domain/version.ts';
import { readUsage } from '../llm/spend.ts';
import { specificationOf } from '../revisions/go-back.ts';
import { type JobResult, nextVersion } from '../revisions/next-version.ts';
import { flagStaleCopies } from '../revisions/stale-copies.ts';
import { commitVersion, listVersions, readSuite, storedSuite } from '../storage/suite-store.ts';
import { type Base, readBase, suiteRefOf } from './support/base.ts';
import { jobStep, type Step, type StepContext } from './support/step.ts';

/** All that would make a version worth storing. A picture's key and a question's place differ from job to job. */
function substanceOf({ status, cases, dropped, requirements, sections }: Suite): string {
  const passages = sections.map(({ file, passages: own }) => [file, own.map(({ id }) => id)]);
  const places = requirements.map(({ id, source }) => [id, source.file, source.heading, source.page]);
  return shortHash([
    status,
    cases.map(({ id, revision }) => [id, revision]),
    dropped.length,
    places,
    passages,
  ]);
}

/** People may edit while a job runs, so its result is merged into whatever is the latest version by then. */
function mergedInto(latest: Suite | undefined, result: JobResult, base: Base | undefined): Suite {
  if (!latest) {
    return nextVersion(result);
  }
  if (!base || specificationOf(latest) !== specificationOf(base.suite)) {
    throw new ConflictError(
      'Another job changed the specification of this suite while this one ran, so nothing was saved. Run it again.',
    );
  }
  return nextVersion(result, { base: base.suite, plan: base.plan, latest });
}

async function commit({ job, services, scratch }: StepContext, base: Base | undefined): Promise<Suite> {
  const [outline, outcome, usage] = await Promise.all([
    scratch.outline().read(),
    scratch.critiqued().read(),
    readUsage(services.records, job.id),
  ]);
  const { id: jobId, attempt, instructions } = job;
  const revision = instructions === undefined ? 'update' : 'refine';
  const cause: Cause = { kind: base ? revision : 'generate', jobId, attempt, instructions };
  let changes: Suite['changes'];
  const { before, suite } = await commitVersion(services, suiteRefOf(job), cause, (latest) => {
    const next = mergedInto(latest, { job, outline, outcome, usage }, base);
    changes = next.changes;
    return latest && outcome.losses.length === 0 && substanceOf(next) === substanceOf(latest) ? latest : next;
  });
  // A job that changed nothing makes no version, but still tells what it used and that it changed nothing.
  return suite === before
    ? { ...suite, usage, changes: changes && { ...changes, toVersion: suite.version } }
    : suite;
}

/** The version that this step stored when it ran before. */
async function committed({ job, services }: StepContext, base: Base | undefined): Promise<Suite | undefined> {
  const later = await listVersions(services.records, suiteRefOf(job), { after: base?.suite.version });
  const own = later.find(({ jobId, attempt }) => jobId === job.id && attempt === job.attempt);
  return own && readSuite(services, suiteRefOf(job), own.version);
}

export const format: Step = jobStep(async (state, context) => {
  const { job, services } = context;
  const base = await readBase(context);
  const suite = (await committed(context, base)) ?? (await commit(context, base));
  await storedSuite(services.blobs, job).write(suite);
  if (base && suite.changes) {
    const before = await readSuite(services, suiteRefOf(job), suite.changes.fromVersion);
    await flagStaleCopies(services.records, job.projectId, before, suite);
  }
  await context.publish({ type: 'suite-formatted', cases: suite.cases.length });
  return state;
});
