import { analyse } from '../../shared/steps/analyse.ts';
import { critique } from '../../shared/steps/critique.ts';
import { exportFiles } from '../../shared/steps/export.ts';
import { extract } from '../../shared/steps/extract.ts';
import { failJob } from '../../shared/steps/fail-job.ts';
import { failSection } from '../../shared/steps/fail-section.ts';
import { format } from '../../shared/steps/format.ts';
import { generate } from '../../shared/steps/generate.ts';
import { review } from '../../shared/steps/review.ts';
import { score } from '../../shared/steps/score.ts';
import type { Step } from '../../shared/steps/support/step.ts';
import type { StepName } from '../../shared/workflow.ts';

export const STEPS: Record<StepName, Step> = {
  extract,
  analyse,
  generate,
  review,
  score,
  'fail-section': failSection,
  critique,
  format,
  export: exportFiles,
  'fail-job': failJob,
};
