import { fullText } from '../domain/section.ts';
import { issuesOf } from '../domain/stop-rule.ts';
import type { Drafting } from '../engines/engine.ts';
import { redraft } from '../revisions/redraft.ts';
import { refineSection, sparing, untouchedDrafts } from '../revisions/refine-section.ts';
import { checkCases } from '../test-design/check-cases.ts';
import { markAssumptions } from '../test-design/evidence.ts';
import { openEngine } from './support/open-engine.ts';
import type { RoundCases } from './support/scratch.ts';
import { answerable, readSection, type SectionTask } from './support/section-work.ts';
import { jobStep, required, type Step, type StepContext } from './support/step.ts';

function writeFirst(context: StepContext, task: SectionTask): Promise<Drafting> {
  const { instructions, options } = context.job;
  const { brief, requirements, earlier } = task;
  const engine = openEngine(context, 'generate');
  if (!earlier) {
    return engine.draft(brief, requirements);
  }
  return instructions !== undefined && engine.reviser
    ? refineSection(engine.reviser, { brief, requirements }, earlier, instructions)
    : redraft(engine, { ...task, earlier }, options.language);
}

/** A refinement leaves the cases that it was not asked about exactly as they are, whatever follows it. */
function spared({ job }: StepContext, { earlier }: SectionTask, before: Drafting, after: Drafting): Drafting {
  return earlier && job.instructions !== undefined ? sparing(untouchedDrafts(before, earlier), after) : after;
}

/** The first round drafts. Later rounds patch what the round before held against the cases. */
async function write(
  context: StepContext,
  task: SectionTask,
  section: number,
  round: number,
): Promise<Drafting> {
  const reviewer = round > 1 && openEngine(context, 'generate').reviewer;
  if (!reviewer) {
    return writeFirst(context, task);
  }
  const [{ drafting }, rounds] = await Promise.all([
    context.scratch.cases(section, round - 1).read(),
    context.scratch.rounds(section, round - 1).read(),
  ]);
  const issues = (await answerable(context, section, rounds.slice(-1), drafting)).flatMap(issuesOf);
  const { brief, requirements } = task;
  return spared(context, task, drafting, await reviewer.revise({ brief, requirements, drafting }, issues));
}

async function writeAndCheck(context: StepContext, section: number, round: number): Promise<RoundCases> {
  const { engine, instructions, options } = context.job;
  const task = await readSection(context.scratch, section);
  const written = await write(context, task, section, round);
  if (engine === 'rules' || (instructions !== undefined && written.drafts.length === 0)) {
    return { drafting: written, findings: [] };
  }
  const evidence = [
    task.brief.context,
    ...task.brief.section.passages.map(fullText),
    instructions ?? '',
  ].join('\n');
  const drafts = markAssumptions(written.drafts, task.requirements, evidence, options.language);
  const drafting = spared(context, task, written, { ...written, drafts });
  const excused = new Set(
    drafting.gaps.filter(({ kind }) => kind === 'not-testable').map((gap) => gap.requirementId),
  );
  const findings = checkCases(drafting.drafts, task.requirements, options.language);
  return { drafting, findings: findings.filter(({ target }) => !excused.has(target)) };
}

export const generate: Step = jobStep(async (state, context) => {
  const section = required(state, 'section');
  const round = required(state, 'round');
  const { drafting } = await context.scratch
    .cases(section, round)
    .readOrMake(() => writeAndCheck(context, section, round));

  const counts = { cases: drafting.drafts.length, changed: drafting.changed.length };
  await context.publish({ type: 'cases-drafted', section, round, ...counts });
  return state;
});
