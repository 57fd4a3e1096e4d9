import { review } from '../shared/steps/review.ts';
import { modelServices } from './aws/model-services.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(review, modelServices);
