import pLimit from 'p-limit';
import { InputError, ModelCallError } from '../domain/errors.ts';
import type { Job } from '../domain/job.ts';
import type { Issue } from '../domain/review.ts';
import { issuesOf } from '../domain/stop-rule.ts';
import type { Engine } from '../engines/engine.ts';
import { listLibrary } from '../library/library-store.ts';
import { markAssumptions } from '../test-design/evidence.ts';
import { findQuestions } from '../test-design/find-questions.ts';
import { applyDrops, dropUnfounded } from './support/filter-drafts.ts';
import { mergeHarvests } from './support/merge-harvests.ts';
import { openEngine } from './support/open-engine.ts';
import type { Critiqued, Harvest } from './support/scratch.ts';
import { jobStep, required, type Step, type StepContext } from './support/step.ts';

const READS_AT_ONCE = 32;

/** A suite with nothing in it is never a result. */
function refuseEmpty(job: Job, { requirements, losses, warnings }: Harvest): void {
  if (requirements.length > 0) {
    return;
  }
  if (job.engine === 'model' && losses[0]) {
    throw new ModelCallError(`No section could be analysed. ${losses[0]}`);
  }
  const advice =
    job.engine === 'rules'
      ? 'With no model configured, requirements are found by their ids and wording ("shall", "must", user stories, Given/When/Then).'
      : 'The model found nothing in it that a tester could check.';
  const unread = losses[0] ?? warnings[0] ?? '';
  throw new InputError(`${job.title} holds no requirement. ${advice} ${unread}`.trim());
}

/** Adds what only a look across the sections gives: journeys, conflicts and the summary. */
async function withOverview(job: Job, engine: Engine, harvest: Harvest): Promise<Critiqued> {
  const { language } = job.options;
  const testable = harvest.requirements.filter(({ gap }) => gap?.kind !== 'not-testable');
  const overview = await engine.overview(testable);
  const journeys = overview.journeys.map((journey) => ({ ...journey, id: `journey:${journey.id}` }));
  return {
    ...harvest,
    summary: overview.summary,
    drafts: [...harvest.drafts, ...markAssumptions(journeys, testable, '', language)],
    questions: [
      ...harvest.questions,
      ...overview.questions,
      ...findQuestions(harvest.requirements, language),
    ],
    losses: [...harvest.losses, ...overview.losses],
  };
}

function openIssues({ findings, reviews }: Harvest): Issue[] {
  const keptRounds = reviews.flatMap(({ rounds, keptRound }) =>
    rounds.filter(({ round }) => round === keptRound),
  );
  return [...findings, ...keptRounds.flatMap((round) => issuesOf({ ...round, findings: [] }))];
}

async function critiqueAll(context: StepContext, sections: number[]): Promise<Critiqued> {
  const { job, services, scratch } = context;
  const { language } = job.options;
  const harvests = await pLimit(READS_AT_ONCE).map(sections, (section) => scratch.harvest(section).read());
  const merged = mergeHarvests(harvests);
  refuseEmpty(job, merged);
  await context.publish({ type: 'critique-started', drafts: merged.drafts.length });

  const engine = openEngine(context, 'critique');
  const [overviewed, library] = await Promise.all([
    withOverview(job, engine, merged),
    listLibrary(services.records, job.projectId),
  ]);
  const founded = dropUnfounded(overviewed, language);
  const { requirements, drafts } = founded;
  const { dropped, losses } = await engine.critique({
    requirements,
    drafts,
    issues: openIssues(founded),
    library,
  });
  const filtered = applyDrops(founded, dropped, language);
  return { ...filtered, summary: overviewed.summary, losses: [...filtered.losses, ...losses] };
}

export const critique: Step = jobStep(async (state, context) => {
  const { drafts, dropped } = await context.scratch
    .critiqued()
    .readOrMake(() => critiqueAll(context, required(state, 'sections')));
  await context.publish({ type: 'critique-ended', ready: drafts.length, filteredOut: dropped.length });
  return { ...state, sections: undefined };
});
