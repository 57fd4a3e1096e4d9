import { z } from 'zod';
import { jobSchema } from '../shared/domain/job.ts';
import { estimateSources } from '../shared/jobs/estimate-sources.ts';
import { layerVideo } from './aws/layer-video.ts';
import { loadSettings } from './aws/settings.ts';
import { stores } from './aws/stores.ts';
import { observed } from './support/telemetry.ts';

const { projectId, sources, options } = jobSchema.shape;
const requestSchema = z.object({ projectId, sources, options });

/** Apart from the API, whose cold starts would otherwise carry the readers and ffmpeg. */
export const handler = observed(async (event: unknown) => {
  const services = { blobs: stores.blobs, video: layerVideo, settings: await loadSettings() };
  return estimateSources(services, requestSchema.parse(event));
});
