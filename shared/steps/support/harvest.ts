import type { Failure } from '../../domain/errors.ts';
import { PERSONA_NAMES } from '../../domain/personas.ts';
import type { Requirement } from '../../domain/requirement.ts';
import type { Issue, Verdict } from '../../domain/review.ts';
import type { Section } from '../../domain/section.ts';
import type { Unread } from '../../domain/suite.ts';
import type { Drafting } from '../../engines/engine.ts';
import { renameDrafts } from './rename.ts';
import type { Harvest } from './scratch.ts';
import type { StepContext } from './step.ts';

export interface SectionEnding {
  /** Absent when no persona reviewed, and the first round's cases stand. */
  verdict?: Verdict;
  /** What cut the section's work short. */
  failure?: Failure;
}

const NO_CASES: Drafting = { drafts: [], changed: [], dropped: [], gaps: [], warnings: [] };

function withGaps(requirements: Requirement[], drafting: Drafting, failure?: Failure): Requirement[] {
  const covered = new Set(drafting.drafts.flatMap(({ requirementIds }) => requirementIds));
  return requirements.map((requirement) => {
    if (requirement.gap || covered.has(requirement.id)) {
      return requirement;
    }
    const gap = drafting.gaps.find(({ requirementId }) => requirementId === requirement.id);
    if (gap) {
      return { ...requirement, gap: { kind: gap.kind, reason: gap.reason } };
    }
    return failure ? { ...requirement, gap: { kind: 'failed', reason: failure.message } } : requirement;
  });
}

/** An unread picture is a warning, but an unread page or a failed call may have cost requirements. */
function reportUnread(section: Section, unread: Unread[]): { warnings: string[]; losses: string[] } {
  const report = { warnings: [] as string[], losses: [] as string[] };
  for (const { passageId, status, reason } of unread) {
    const passage = section.passages.find(({ id }) => id === passageId);
    const isPage = passage?.picture?.role === 'page';
    const place = passage?.page
      ? `page ${passage.page} of ${section.file}`
      : `"${section.title}" of ${section.file}`;
    const what = passage?.kind === 'picture' && !isPage ? `A picture in ${place}` : `Text in ${place}`;
    report[isPage || status === 'failed' ? 'losses' : 'warnings'].push(`${what} was not read. ${reason}`);
  }
  return report;
}

function lossesOf(
  section: Section,
  requirements: Requirement[],
  { verdict, failure }: SectionEnding,
): string[] {
  const where = `Section "${section.title}" of ${section.file}`;
  if (failure) {
    return [`${where} ${verdict ? 'was not reviewed to the end' : 'failed'}: ${failure.message}`];
  }
  const keptRound = verdict?.rounds.find(({ round }) => round === verdict.keptRound);
  const lastRound = verdict?.stop === 'interrupted' ? verdict.rounds.at(-1) : keptRound;
  const unreviewed = (lastRound?.missing ?? []).map(
    ({ persona, reason }) => `${where} lacks the ${PERSONA_NAMES[persona].en}'s review: ${reason}`,
  );
  const unwritten = requirements.flatMap(({ id, gap }) =>
    gap?.kind === 'failed' ? [`${where} has no cases for ${id}: ${gap.reason}`] : [],
  );
  return [...unwritten, ...unreviewed];
}

async function gather(context: StepContext, number: number, ending: SectionEnding): Promise<Harvest> {
  const { scratch } = context;
  const { verdict, failure } = ending;
  const [{ section }, analysis, cases] = await Promise.all([
    scratch.brief(number).read(),
    scratch.analysis(number).find(),
    scratch.cases(number, verdict?.keptRound ?? 1).find(),
  ]);
  const drafting = cases?.drafting ?? NO_CASES;
  const requirements = withGaps(analysis?.requirements ?? [], drafting, failure);
  const unread = reportUnread(section, analysis?.unread ?? []);
  const neverRead = section.passages.map(
    ({ id }): Unread => ({ passageId: id, status: 'failed', reason: failure?.message ?? '' }),
  );
  const requirementIds = requirements.filter(({ gap }) => !gap).map(({ id }) => id);
  const findings: Issue[] = cases?.findings ?? [];
  return {
    requirements,
    drafts: drafting.drafts,
    dropped: drafting.dropped,
    questions: analysis?.questions ?? [],
    unread: analysis?.unread ?? neverRead,
    warnings: [...unread.warnings, ...drafting.warnings],
    losses: [...unread.losses, ...lossesOf(section, requirements, ending)],
    findings,
    reviews: verdict
      ? [
          {
            ...verdict,
            sectionId: section.id,
            title: section.title,
            requirements: requirementIds.length,
            requirementIds,
          },
        ]
      : [],
  };
}

/** Ends a section, however far it got: stores what it came to, and tells whoever is listening. */
export async function harvestSection(
  context: StepContext,
  section: number,
  ending: SectionEnding,
): Promise<void> {
  const harvest = await gather(context, section, ending);
  const requirementIds = new Set(harvest.requirements.map(({ id }) => id));
  const unique = renameDrafts(harvest, (id) => (requirementIds.has(id) ? id : `${section}:${id}`));
  await context.scratch.harvest(section).write(unique);

  const brief = await context.scratch.brief(section).read();
  await context.publish({
    type: 'section-ended',
    section,
    title: brief.section.title,
    cases: harvest.drafts.length,
    score: ending.verdict?.score ?? null,
    stop: ending.verdict?.stop,
    failure: harvest.losses[0],
  });
}
