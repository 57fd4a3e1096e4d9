import { failJob } from '../shared/steps/fail-job.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(failJob);
