import { ffmpegFrames } from '../../shared/documents/ffmpeg/ffmpeg-frames.ts';
import type { VideoFrames } from '../../shared/ports.ts';
import { stores } from './stores.ts';

export const layerVideo: VideoFrames = ffmpegFrames({
  blobs: stores.blobs,
  // Lambda puts each layer's bin folder on the PATH.
  ffmpegPath: 'ffmpeg',
  missingMessage:
    'This stack was deployed without the ffmpeg layer. Prepare the layer and deploy again (docs/deploy.md), or send screenshots.',
});
