import { failSection } from '../shared/steps/fail-section.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(failSection);
