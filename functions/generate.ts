import { generate } from '../shared/steps/generate.ts';
import { modelServices } from './aws/model-services.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(generate, modelServices);
