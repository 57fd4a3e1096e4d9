import { extract } from '../shared/steps/extract.ts';
import { layerVideo } from './aws/layer-video.ts';
import { loadSettings } from './aws/settings.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(extract, async () => ({
  settings: await loadSettings(),
  video: layerVideo,
}));
