import { chooseScreens, THUMBNAIL } from '../../../shared/documents/ffmpeg/choose-screens.ts';

/** A white screen with one dark patch, whose place tells it from the others. */
function screen(place, { pixels = 100, grey = 0 } = {}) {
  return new Uint8Array(THUMBNAIL.width * THUMBNAIL.height)
    .fill(255)
    .fill(grey, place * 100, place * 100 + pixels);
}

const samplesOf = (thumbnails, limit = 60) => chooseScreens(thumbnails, limit).map(({ sample }) => sample);

test('takes each screen once, when it first shows', () => {
  expect(samplesOf([0, 0, 1, 1, 0, 0, 2].map((place) => screen(place)))).toEqual([0, 2, 6]);
});

test('ignores a pointer that moves', () => {
  expect(samplesOf([0, 1, 2].map((place) => screen(place, { pixels: 15 })))).toEqual([0]);
});

test('drops a fade, and keeps a message that shows only briefly', () => {
  const [blank, full] = [screen(0, { pixels: 0 }), screen(0)];
  expect(samplesOf([blank, blank, screen(0, { grey: 128 }), full, full])).toEqual([0, 3]);
  expect(samplesOf([blank, blank, screen(5), full, full])).toEqual([0, 2, 3]);
});

test('spreads its choice over the whole length, and counts what it leaves out', () => {
  const chosen = chooseScreens(
    Array.from({ length: 100 }, (_, place) => screen(place)),
    5,
  );
  expect(chosen.map(({ sample }) => sample)).toEqual([0, 1, 25, 50, 75]);
  expect(chosen.reduce((sum, { omittedAfter }) => sum + omittedAfter, 0)).toBe(95);
});
