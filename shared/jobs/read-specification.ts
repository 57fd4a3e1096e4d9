import { readSources } from '../documents/read-sources.ts';
import { InputError } from '../domain/errors.ts';
import type { Job } from '../domain/job.ts';
import { LIMITS } from '../domain/limits.ts';
import { hasVision, sectionTokens } from '../llm/slots.ts';
import type { StepServices } from '../ports.ts';
import { keys } from '../storage/keys.ts';
import { statesRequirement } from '../test-design/wording.ts';

export type Specification = Awaited<ReturnType<typeof readSources>>;

/** Reads a job's sources into sections that suit its models. It calls no model. */
export async function readSpecification(
  job: Pick<Job, 'id' | 'projectId' | 'sources' | 'options'>,
  { blobs, video, settings }: Pick<StepServices, 'blobs' | 'video' | 'settings'>,
): Promise<Specification> {
  const specification = await readSources(job.sources, {
    blobs,
    video,
    picturePrefix: keys.pictures(job),
    pictures: hasVision(settings),
    sectionTokens: sectionTokens(settings),
    language: job.options.language,
  });
  const passages = specification.sections.flatMap((section) => section.passages);
  const requirements = passages.filter((passage) => passage.label || statesRequirement(passage)).length;
  if (requirements > LIMITS.requirements) {
    const files = job.sources.map(({ name }) => name).join(', ');
    throw new InputError(
      `${files}: ${requirements} requirements are more than the ${LIMITS.requirements} that one job takes. Split the specification.`,
    );
  }
  return specification;
}
