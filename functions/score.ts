import { score } from '../shared/steps/score.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(score);
