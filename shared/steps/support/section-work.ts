import type { Job } from '../../domain/job.ts';
import type { Requirement } from '../../domain/requirement.ts';
import type { Round } from '../../domain/review.ts';
import type { Drafting } from '../../engines/engine.ts';
import type { Assignment, Descent } from '../../revisions/plan.ts';
import { onRefinement } from '../../revisions/refine-section.ts';
import type { Scratch, SectionAnalysis } from './scratch.ts';
import type { StepContext } from './step.ts';

export interface SectionTask extends Assignment {
  requirements: Requirement[];
  descents: Descent[];
}

/** The testable requirements, less those that an update has found to be as they were. */
export function requirementsToCover({ requirements, descents }: SectionAnalysis): Requirement[] {
  const unchanged = new Set(descents.filter(({ change }) => change === 'none').map(({ id }) => id));
  return requirements.filter(({ id, gap }) => !gap && !unchanged.has(id));
}

export async function readSection(scratch: Scratch, section: number): Promise<SectionTask> {
  const [assignment, analysis] = await Promise.all([
    scratch.assignment(section).read(),
    scratch.analysis(section).read(),
  ]);
  return { ...assignment, requirements: requirementsToCover(analysis), descents: analysis.descents };
}

export function isReviewed(job: Job, drafting: Drafting): boolean {
  return job.engine === 'model' && job.options.review && drafting.drafts.length > 0;
}

/** The rounds with only those issues that a revision may answer. */
export async function answerable(
  { job, scratch }: StepContext,
  section: number,
  rounds: Round[],
  drafting: Drafting,
): Promise<Round[]> {
  const earlier =
    job.instructions === undefined ? undefined : (await scratch.assignment(section).read()).earlier;
  return earlier ? rounds.map((round) => onRefinement(round, drafting, earlier)) : rounds;
}
