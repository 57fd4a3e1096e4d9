import { randomUUID } from 'node:crypto';
import type { Job } from '../domain/job.ts';
import { type Estimate, estimateJob } from '../llm/estimate.ts';
import type { StepServices } from '../ports.ts';
import { keys } from '../storage/keys.ts';
import { readSpecification } from './read-specification.ts';

export type EstimateRequest = Pick<Job, 'projectId' | 'sources' | 'options'>;

export interface JobEstimate extends Estimate {
  title: string;
  sections: number;
  warnings: string[];
}

/** Reads the sources and says what a job on them would use. It calls no model and keeps nothing. */
export async function estimateSources(
  services: Pick<StepServices, 'blobs' | 'video' | 'settings'>,
  request: EstimateRequest,
): Promise<JobEstimate> {
  const job = { ...request, id: `estimate-${randomUUID()}` };
  try {
    const { title, sections, warnings } = await readSpecification(job, services);
    const estimate = estimateJob(sections, job.options, services.settings);
    return { title, sections: sections.length, warnings, ...estimate };
  } finally {
    await services.blobs.deleteAll(keys.pictures(job));
  }
}
