import { fullText } from '../domain/section.ts';
import { issuesOf } from '../domain/stop-rule.ts';
import type { Drafting, SectionWork } from '../engines/engine.ts';
import { checkCases } from '../test-design/check-cases.ts';
import { markAssumptions } from '../test-design/evidence.ts';
import { openEngine } from './support/open-engine.ts';
import type { RoundCases } from './support/scratch.ts';
import { readSection } from './support/section-work.ts';
import { jobStep, required, type Step, type StepContext } from './support/step.ts';

/** The first round drafts. Later rounds patch what the round before held against the cases. */
async function write(
  context: StepContext,
  { brief, requirements }: Omit<SectionWork, 'drafting'>,
  section: number,
  round: number,
): Promise<Drafting> {
  const engine = openEngine(context, 'generate');
  if (round === 1 || !engine.reviewer) {
    return engine.draft(brief, requirements);
  }
  const [{ drafting }, rounds] = await Promise.all([
    context.scratch.cases(section, round - 1).read(),
    context.scratch.rounds(section, round - 1).read(),
  ]);
  return engine.reviewer.revise({ brief, requirements, drafting }, rounds.slice(-1).flatMap(issuesOf));
}

async function writeAndCheck(context: StepContext, section: number, round: number): Promise<RoundCases> {
  const { language } = context.job.options;
  const work = await readSection(context.scratch, section);
  const drafting = await write(context, work, section, round);
  if (context.job.engine === 'rules') {
    return { drafting, findings: [] };
  }
  const evidence = [work.brief.context, ...work.brief.section.passages.map(fullText)].join('\n');
  const drafts = markAssumptions(drafting.drafts, work.requirements, evidence, language);
  const excused = new Set(
    drafting.gaps.filter(({ kind }) => kind === 'not-testable').map((gap) => gap.requirementId),
  );
  const findings = checkCases(drafts, work.requirements, language).filter(
    ({ target }) => !excused.has(target),
  );
  return { drafting: { ...drafting, drafts }, findings };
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
