import type { StepServices } from '../../shared/ports.ts';
import { loadSettings } from './settings.ts';

/** What a step needs in order to call a model. */
export async function modelServices(): Promise<Pick<StepServices, 'settings'>> {
  return { settings: await loadSettings() };
}
