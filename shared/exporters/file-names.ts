import { opening } from './text/plain.ts';

/** 60 Chinese characters are 180 bytes, inside every file system's limit of 255. */
const LONGEST_NAME = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Turns titles into file names that are safe everywhere and differ from each other even where case is ignored. */
export function fileNamer(fallback: string): (title: string) => string {
  const taken = new Set<string>();
  return (title) => {
    const words = title
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [fallback];
    const stem = opening(words.join('-'), LONGEST_NAME).replace(RESERVED_ON_WINDOWS, `$1-${fallback}`);
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) {
      name = `${stem}-${copy}`;
    }
    taken.add(name);
    return name;
  };
}
