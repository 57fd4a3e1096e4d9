import { exportFiles } from '../shared/steps/export.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(exportFiles);
