import { localVideo } from '../../local/runtime/local-video.ts';
import { readVideo } from '../../shared/documents/readers/video.ts';
import { measureImage } from '../support/fixtures/screen.ts';
import { ffmpegOutput, screenRecording } from '../support/fixtures/screen-recording.ts';
import { temporaryStores } from '../support/stores.ts';

const { blobs } = temporaryStores();

async function read(content, env = process.env) {
  const bytes = await content;
  await blobs.put('video', bytes);
  return readVideo({ name: 'demo.mp4', key: 'video', bytes: bytes.length }, localVideo(blobs, env));
}

test.each([
  ['mp4', '30'],
  ['mp4', '30000/1001'],
  ['webm', '5'],
  ['mov', '5'],
])('gives each screen of a .%s at %s frames a second, with its time', async (extension, rate) => {
  const { blocks } = await read(screenRecording({ extension, rate }));
  expect(blocks).toHaveLength(3);
  for (const [index, { seconds, image }] of blocks.entries()) {
    expect(Math.abs(seconds - 2 * index)).toBeLessThanOrEqual(0.5);
    expect((await measureImage(image.bytes)).ink).toBeGreaterThan(0);
  }
});

test('spreads its frames over a video with too many screens, and says so', async () => {
  const noise = 'nullsrc=size=64x36:rate=1:duration=100,geq=random(1)*255:128:128';
  const { blocks, warnings } = await read(ffmpegOutput(['-f', 'lavfi', '-i', noise], 'mp4'));
  expect(blocks).toHaveLength(60);
  expect(blocks.at(-1).seconds).toBeGreaterThan(95);
  expect(warnings).toEqual([expect.stringContaining('100 different screens')]);
});

test('refuses a playlist, which would name other files', async () => {
  const playlist = Buffer.from('ffconcat version 1.0\nfile other.mp4\n');
  await expect(read(playlist)).rejects.toThrow('demo.mp4 is a playlist');
});

test('refuses sound alone', async () => {
  const sound = ffmpegOutput(['-f', 'lavfi', '-i', 'sine=duration=1'], 'mp4');
  await expect(read(sound)).rejects.toThrow('demo.mp4 has no picture track');
});

test('refuses a recording that was cut short', async () => {
  const bytes = await screenRecording();
  await expect(read(bytes.subarray(0, bytes.length / 2))).rejects.toThrow('demo.mp4 is damaged');
});

test('says how to install ffmpeg where there is none', async () => {
  await expect(read(screenRecording(), { FFMPEG_PATH: 'no-such-program' })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('apt install ffmpeg'),
  });
});
