import { format } from '../shared/steps/format.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(format);
