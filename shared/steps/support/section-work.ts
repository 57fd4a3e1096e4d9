import type { Job } from '../../domain/job.ts';
import type { Drafting, SectionWork } from '../../engines/engine.ts';
import type { Scratch } from './scratch.ts';

export async function readSection(scratch: Scratch, section: number): Promise<Omit<SectionWork, 'drafting'>> {
  const [brief, analysis] = await Promise.all([
    scratch.brief(section).read(),
    scratch.analysis(section).read(),
  ]);
  return { brief, requirements: analysis.requirements.filter(({ gap }) => !gap) };
}

export function isReviewed(job: Job, drafting: Drafting): boolean {
  return job.engine === 'model' && job.options.review && drafting.drafts.length > 0;
}
