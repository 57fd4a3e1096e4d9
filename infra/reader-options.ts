import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Size } from 'aws-cdk-lib';
import { Code, type FunctionOptions, LayerVersion } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';

/** Where `npm run layer:ffmpeg` leaves the layer. */
export const FFMPEG_LAYER = fileURLToPath(new URL('../layers/ffmpeg/dist', import.meta.url));

export function holdsFfmpeg(folder: string): boolean {
  return existsSync(join(folder, 'bin', 'ffmpeg'));
}

/** `chosen` is a folder, or "" for no layer. With no choice, the prepared layer is used if there is one. */
function layerFolder(chosen: string | undefined): string | undefined {
  if (chosen === undefined) {
    return holdsFfmpeg(FFMPEG_LAYER) ? FFMPEG_LAYER : undefined;
  }
  if (chosen && !holdsFfmpeg(chosen)) {
    throw new Error(`ffmpegLayer is ${chosen}, which holds no bin/ffmpeg.`);
  }
  return chosen;
}

/** For the functions that read sources. With no ffmpeg layer, they refuse video. */
export function readerOptions(scope: Construct, ffmpegLayer: string | undefined): FunctionOptions {
  const folder = layerFolder(ffmpegLayer);
  return {
    // ffmpeg reads a video of up to 500 MB from the disk.
    ephemeralStorageSize: Size.gibibytes(2),
    layers: folder ? [new LayerVersion(scope, 'Ffmpeg', { code: Code.fromAsset(folder) })] : [],
  };
}
