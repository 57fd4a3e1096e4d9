import pLimit from 'p-limit';
import { InputError, ModelCallError } from '../domain/errors.ts';
import type { Job } from '../domain/job.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Issue } from '../domain/review.ts';
import { issuesOf } from '../domain/stop-rule.ts';
import type { Critique, Engine, Overview } from '../engines/engine.ts';
import type { Harvest } from '../revisions/plan.ts';
import { markAssumptions } from '../test-design/evidence.ts';
import { findQuestions } from '../test-design/find-questions.ts';
import { type Base, readBase } from './support/base.ts';
import { asSuiteDuplicates, libraryFor, standingCases } from './support/existing-cases.ts';
import { applyDrops, dropUnfounded } from './support/filter-drafts.ts';
import { mergeHarvests } from './support/merge-harvests.ts';
import { openEngine } from './support/open-engine.ts';
import type { Critiqued } from './support/scratch.ts';
import { jobStep, required, type Step, type StepContext } from './support/step.ts';

const READS_AT_ONCE = 32;
/** Fewer new requirements than this make no journey of their own. */
const NEW_REQUIREMENTS_FOR_AN_OVERVIEW = 5;

/** A suite with nothing in it is never a result, and nor is a refinement that no section could carry out. */
function refuseEmpty(
  job: Job,
  requirements: Requirement[],
  { drafts, dropped, losses, warnings }: Harvest,
): void {
  if (job.instructions !== undefined && losses[0] && drafts.length + dropped.length === 0) {
    throw new ModelCallError(`The suite was not refined. ${losses[0]}`);
  }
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

/** An update looks across its new requirements only, unless the look across them all was lost. */
function requirementsToSurvey(all: Requirement[], harvest: Harvest, base: Base | undefined): Requirement[] {
  if (!base || (base.suite.status === 'partial' && base.suite.overview === '')) {
    return all;
  }
  const inherited = new Set(harvest.descents.map(({ id }) => id));
  const added = harvest.requirements.filter(({ id }) => !inherited.has(id));
  return added.length >= NEW_REQUIREMENTS_FOR_AN_OVERVIEW ? added : [];
}

type Overviewed = Critiqued & Pick<Overview, 'overlaps'>;

/** Adds what only a look across the sections gives: journeys, conflicts and the summary. */
async function withOverview(
  job: Job,
  engine: Engine,
  harvest: Harvest,
  all: Requirement[],
  base?: Base,
): Promise<Overviewed> {
  const { language } = job.options;
  if (job.instructions !== undefined) {
    return { ...harvest, summary: '', overlaps: [] };
  }
  const testable = requirementsToSurvey(all, harvest, base).filter(({ gap }) => gap?.kind !== 'not-testable');
  const overview = await engine.overview(testable);
  const journeys = overview.journeys.map((journey) => ({ ...journey, id: `journey:${journey.id}` }));
  return {
    ...harvest,
    summary: overview.summary,
    overlaps: overview.overlaps,
    drafts: [...harvest.drafts, ...markAssumptions(journeys, testable, '', language)],
    questions: [...harvest.questions, ...overview.questions, ...findQuestions(all, language)],
    losses: [...harvest.losses, ...overview.losses],
  };
}

function openIssues({ findings, reviews }: Harvest): Issue[] {
  const keptRounds = reviews.flatMap(({ rounds, keptRound }) =>
    rounds.filter(({ round }) => round === keptRound),
  );
  return [...findings, ...keptRounds.flatMap((round) => issuesOf({ ...round, findings: [] }))];
}

/** The critic judges new drafts only, so a revision is never dropped as a duplicate of its own earlier copy. */
async function judge(
  context: StepContext,
  engine: Engine,
  harvest: Harvest & Pick<Overview, 'overlaps'>,
  requirements: Requirement[],
  base?: Base,
): Promise<Critique> {
  const { instructions, options } = context.job;
  const cases = base ? standingCases(base, harvest) : [];
  const caseIds = new Set(cases.map(({ id }) => id));
  const drafts = harvest.drafts.filter(({ id }) => !caseIds.has(id));
  if (drafts.length === 0) {
    return { dropped: [], losses: [] };
  }
  const library = [...cases, ...(await libraryFor(context, base?.suite))];
  const { dropped, losses } = await engine.critique({
    requirements,
    drafts,
    issues: openIssues(harvest),
    library,
    overlaps: harvest.overlaps,
  });
  // What the user asked for is not invented, even where the specification is silent on it.
  const upheld = dropped.filter(({ kind }) => kind !== 'invented' || instructions === undefined);
  return { dropped: asSuiteDuplicates(upheld, cases, options.language), losses };
}

async function critiqueAll(context: StepContext, sections: number[]): Promise<Critiqued> {
  const { job, scratch } = context;
  const { language } = job.options;
  const base = await readBase(context);
  const kept = base?.plan.kept.map(({ requirement }) => requirement) ?? [];
  const harvests = await pLimit(READS_AT_ONCE).map(sections, (section) => scratch.harvest(section).read());
  const merged = mergeHarvests(harvests, kept);
  const requirements = [...kept, ...merged.requirements];
  refuseEmpty(job, requirements, merged);
  await context.publish({ type: 'critique-started', drafts: merged.drafts.length });

  const engine = openEngine(context, 'critique');
  const { overlaps, ...overviewed } = await withOverview(job, engine, merged, requirements, base);
  const founded = dropUnfounded(overviewed, { requirements, cases: base?.suite.cases ?? [] }, language);
  const { dropped, losses } = await judge(context, engine, { ...founded, overlaps }, requirements, base);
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
