import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Size } from 'aws-cdk-lib';
import { Code, type FunctionOptions, LayerVersion } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';

export function holdsFfmpeg(layerFolder: string): boolean {
  return existsSync(join(layerFolder, 'bin', 'ffmpeg'));
}

/** For the functions that read sources. With no ffmpeg in `layerFolder`, they refuse video. */
export function readerOptions(scope: Construct, layerFolder: string): FunctionOptions {
  return {
    // ffmpeg reads a video of up to 500 MB from the disk.
    ephemeralStorageSize: Size.gibibytes(2),
    layers: holdsFfmpeg(layerFolder)
      ? [new LayerVersion(scope, 'Ffmpeg', { code: Code.fromAsset(layerFolder) })]
      : [],
  };
}
