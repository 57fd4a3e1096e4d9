import { groupBy } from '../../domain/group-by.ts';

/** Samples are compared as grey thumbnails of this size. */
export const THUMBNAIL = { width: 256, height: 144 } as const;

// Compression moves a thumbnail's pixel by a few grey levels; text moves it by dozens.
const NOISE = 20;
// A pointer that moves touches about 30 pixels of a thumbnail; a short error message, about 80.
const CHANGED_PIXELS = 45;

interface Screen {
  /** The sample that stands for it. */
  sample: number;
  thumbnail: Uint8Array;
  /** For how many samples it stayed. */
  held: number;
}

export interface ChosenScreen {
  sample: number;
  omittedAfter: number;
}

/** At most `limit` evenly taken samples that show different screens, in order and spread over all of them. */
export function chooseScreens(thumbnails: Uint8Array[], limit: number): ChosenScreen[] {
  const distinct = withoutRepeats(withoutTransitions(screensOf(thumbnails)));
  const kept = new Set(spread(distinct, thumbnails.length, limit));
  const chosen: ChosenScreen[] = [];
  for (const screen of distinct) {
    const previous = chosen.at(-1);
    if (kept.has(screen)) chosen.push({ sample: screen.sample, omittedAfter: 0 });
    else if (previous) previous.omittedAfter++;
  }
  return chosen;
}

function screensOf(thumbnails: Uint8Array[]): Screen[] {
  const screens: Screen[] = [];
  for (const [sample, thumbnail] of thumbnails.entries()) {
    const current = screens.at(-1);
    if (current && looksSame(current.thumbnail, thumbnail)) current.held++;
    else screens.push({ sample, thumbnail, held: 1 });
  }
  return screens;
}

/** Drops a lone sample caught in a fade between two screens. One that shows anything of its own stays. */
function withoutTransitions(screens: Screen[]): Screen[] {
  return screens.filter((screen, index) => {
    const [before, after] = [screens[index - 1], screens[index + 1]];
    if (screen.held > 1 || !before || !after || before.held === 1 || after.held === 1) return true;
    const ownPixels = screen.thumbnail.filter((grey, pixel) => {
      const [from = 0, to = 0] = [before.thumbnail[pixel], after.thumbnail[pixel]];
      return grey < Math.min(from, to) - NOISE || grey > Math.max(from, to) + NOISE;
    });
    return ownPixels.length > CHANGED_PIXELS;
  });
}

function withoutRepeats(screens: Screen[]): Screen[] {
  const distinct: Screen[] = [];
  for (const screen of screens) {
    if (!distinct.some((earlier) => looksSame(earlier.thumbnail, screen.thumbnail))) distinct.push(screen);
  }
  return distinct;
}

/** The first screen, then each stretch of the video's longest-held screen, then each one's second, and so on. */
function spread(screens: Screen[], samples: number, limit: number): Screen[] {
  const stretches = groupBy(screens.slice(1), ({ sample }) => Math.floor((sample / samples) * (limit - 1)));
  const ranked = [...stretches.values()]
    .flatMap((stretch) => stretch.sort((a, b) => b.held - a.held).map((screen, rank) => ({ screen, rank })))
    .sort((a, b) => a.rank - b.rank || b.screen.held - a.screen.held);
  return [...screens.slice(0, 1), ...ranked.map(({ screen }) => screen)].slice(0, limit);
}

function looksSame(a: Uint8Array, b: Uint8Array): boolean {
  let changed = 0;
  for (let pixel = 0; pixel < a.length; pixel++) {
    if (Math.abs((a[pixel] ?? 0) - (b[pixel] ?? 0)) > NOISE && ++changed > CHANGED_PIXELS) return false;
  }
  return true;
}
