import { LIST_LEVELS, type List, type ListLevel } from '../list-counter.ts';
import { countedText, PLACE, type Streams } from './streams.ts';

const FORMATS: Record<number, string> = {
  1: 'upperRoman',
  2: 'lowerRoman',
  3: 'upperLetter',
  4: 'lowerLetter',
  5: 'ordinal',
  11: 'japaneseCounting',
  18: 'decimalEnclosedCircle',
  22: 'decimalZero',
  23: 'bullet',
  30: 'ideographTraditional',
  37: 'chineseCounting',
  39: 'chineseCountingThousand',
  255: 'none',
};
const LIST_BYTES = 28;
const LEVEL_BYTES = 28;
const USE_BYTES = 16;
const RESTARTS = 0x10;
const REFORMATS = 0x20;

/** Reads records of varying length, one after another. */
interface Cursor {
  bytes: Buffer;
  at: number;
}

/** The lists in the order in which paragraphs refer to them, from 1. */
export function readLists(streams: Streams): List[] {
  const uses = streams.structure(PLACE.listUses);
  if (uses.length === 0 || streams.structure(PLACE.lists).length === 0) return [];
  const templates = readTemplates(streams.from(PLACE.lists));
  const overrides = { bytes: uses, at: 4 + uses.readUInt32LE() * USE_BYTES };
  const lists: List[] = [];
  for (let at = 4; lists.length < uses.readUInt32LE(); at += USE_BYTES) {
    const id = uses.readInt32LE(at);
    const list = { sequence: String(id), levels: [...(templates.get(id) ?? [])], restarts: new Map() };
    overrides.at += 4;
    for (let left = uses.readUInt8(at + 12); left > 0; left--) override(list, overrides);
    lists.push(list);
  }
  return lists;
}

function readTemplates(bytes: Buffer): Map<number, ListLevel[]> {
  const count = bytes.readUInt16LE();
  const cursor = { bytes, at: 2 + count * LIST_BYTES };
  return new Map(
    Array.from({ length: count }, (_, index) => {
      const at = 2 + index * LIST_BYTES;
      const length = bytes.readUInt8(at + 26) & 1 ? 1 : LIST_LEVELS;
      return [bytes.readInt32LE(at), Array.from({ length }, () => readLevel(cursor))];
    }),
  );
}

function override(list: List, cursor: Cursor): void {
  const [start, flags] = [cursor.bytes.readInt32LE(cursor.at), cursor.bytes.readUInt8(cursor.at + 4)];
  cursor.at += 8;
  const level = flags & REFORMATS ? readLevel(cursor) : undefined;
  if (level) list.levels[flags & 0xf] = level;
  if (flags & RESTARTS) list.restarts.set(flags & 0xf, level?.start ?? start);
}

function readLevel(cursor: Cursor): ListLevel {
  const level = cursor.bytes.subarray(cursor.at);
  const textAt = LEVEL_BYTES + level.readUInt8(24) + level.readUInt8(25);
  const text = countedText(level, textAt);
  cursor.at += textAt + 2 + 2 * text.length;
  // The characters 0 to 8 stand for the levels' counts.
  const pattern = [...text].map((sign) =>
    sign.charCodeAt(0) < LIST_LEVELS ? `%${sign.charCodeAt(0) + 1}` : sign,
  );
  return {
    start: level.readInt32LE(),
    format: FORMATS[level.readUInt8(4)] ?? 'decimal',
    pattern: pattern.join(''),
    legal: (level.readUInt8(5) & 4) !== 0,
    restartAbove: level.readUInt8(5) & 8 ? level.readUInt8(26) : undefined,
  };
}
