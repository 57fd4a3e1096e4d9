import type { Engine } from '../../engines/engine.ts';
import { modelEngine } from '../../engines/model/model-engine.ts';
import { rulesEngine } from '../../engines/rules/rules-engine.ts';
import { openModels } from '../../llm/open-models.ts';
import type { StepName } from '../../workflow.ts';
import type { StepContext } from './step.ts';

/** The engine is fixed when the job is submitted, so a model that fails never gives way to the rules. */
export function openEngine({ job, services }: StepContext, step: StepName): Engine {
  if (job.engine === 'rules') {
    return rulesEngine(job.options);
  }
  // Reviewers must know what a refinement was asked for, or they would take it for padding.
  const focus = [job.options.focus, job.instructions].filter(Boolean).join('\n');
  return modelEngine({
    models: openModels(job, services, step),
    options: { ...job.options, focus },
    blobs: services.blobs,
  });
}
