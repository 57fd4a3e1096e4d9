import { critique } from '../shared/steps/critique.ts';
import { modelServices } from './aws/model-services.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(critique, modelServices);
