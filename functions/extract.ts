import { extract } from '../shared/steps/extract.ts';
import { layerVideo } from './aws/layer-video.ts';
import { modelServices } from './aws/model-services.ts';
import { stepHandler } from './support/step-handler.ts';

export const handler = stepHandler(extract, async () => ({ ...(await modelServices()), video: layerVideo }));
