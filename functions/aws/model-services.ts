import type { OpenBedrock, StepServices } from '../../shared/ports.ts';
import { loadSettings } from './settings.ts';

/** Signs with the function's own role, in its own region unless the slot names another. */
const bedrock: OpenBedrock = async (options) => {
  const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk');
  return new AnthropicBedrock(options);
};

/** What a step needs in order to call a model. */
export async function modelServices(): Promise<Pick<StepServices, 'settings' | 'bedrock'>> {
  return { settings: await loadSettings(), bedrock };
}
