import type { Document, PictureBlock, Source } from '../../domain/document.ts';
import { InputError } from '../../domain/errors.ts';
import type { VideoFrames } from '../../ports.ts';

export async function readVideo(source: Source, video: VideoFrames): Promise<Document> {
  const frames = await video.extract(source);
  if (frames.length === 0) throw new InputError(`${source.name} has no frames to read.`);
  const blocks = frames.map(
    ({ seconds, jpeg }): PictureBlock => ({
      kind: 'picture',
      role: 'frame',
      text: '',
      image: { bytes: jpeg, mediaType: 'image/jpeg' },
      seconds,
    }),
  );
  const omitted = frames.reduce((sum, frame) => sum + (frame.omittedAfter ?? 0), 0);
  const warning = `${source.name} shows ${frames.length + omitted} different screens, of which ${frames.length} were read, spread over its length. Cut it into shorter recordings to have more read.`;
  return { file: source.name, blocks, warnings: omitted > 0 ? [warning] : [] };
}
