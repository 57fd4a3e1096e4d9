import { analyse } from '../shared/steps/analyse.ts';
import { modelServices } from './aws/model-services.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(analyse, modelServices);
