import iconv from 'iconv-lite';
import { characterFormats, type Formatted, formatAt, type Properties } from './properties.ts';
import { PLACE, rangesIn, type Streams } from './streams.ts';

/** Text in one format, or one of the control characters that mark ends, fields, notes and pictures. */
export interface Run {
  text: string;
  /** Counted in characters from the start of the document. */
  start: number;
  /** Counted in bytes of the main stream. */
  position: number;
  properties: Properties;
}

export const MARK = {
  picture: '\x01',
  note: '\x02',
  cell: '\x07',
  drawing: '\x08',
  section: '\f',
  paragraph: '\r',
  field: '\x13',
  fieldResult: '\x14',
  fieldEnd: '\x15',
};

const SINGLE_BYTES = 0x40000000;

/** A stretch of the text, and where the main stream holds it. */
interface Piece {
  start: number;
  first: number;
  last: number;
  /** The bytes that a character takes. */
  width: number;
}

/** All the text of the file in order: the body, and after it the notes, headers, comments and text boxes. */
export function readRuns(streams: Streams): Run[] {
  const pieces = rangesIn(pieceTable(streams), 8).map(({ start, end, content }): Piece => {
    const offset = content.readUInt32LE(2);
    const [first, width] = offset & SINGLE_BYTES ? [(offset - SINGLE_BYTES) / 2, 1] : [offset, 2];
    return { start, first, last: first + width * (end - start), width };
  });
  const size = pieces.reduce((sum, { first, last }) => sum + Math.abs(last - first), 0);
  if (size > streams.main.length || pieces.some(({ last }) => last > streams.main.length)) {
    throw new RangeError('The text lies outside the file.');
  }
  const formats = characterFormats(streams);
  return withoutFieldCodes(pieces.flatMap((piece) => runsIn(piece, streams.main, formats)));
}

function runsIn({ start, first, last, width }: Piece, main: Buffer, formats: Formatted[]): Run[] {
  const runs: Run[] = [];
  for (let at = first; at < last; ) {
    const { end = last, properties = new Map() } = formatAt(formats, at) ?? {};
    const text = iconv.decode(main.subarray(at, Math.min(end, last)), width === 1 ? 'cp1252' : 'utf16le');
    for (const { 0: part, index } of text.matchAll(/\p{Cc}|\P{Cc}+/gu)) {
      const position = at + index * width;
      runs.push({ text: part, start: start + (position - first) / width, position, properties });
    }
    at = end;
  }
  return runs;
}

function pieceTable(streams: Streams): Buffer {
  const list = streams.structure(PLACE.pieces);
  let at = 0;
  while (list.readUInt8(at) === 1) at += 3 + list.readUInt16LE(at + 1);
  return list.subarray(at + 5, at + 5 + list.readUInt32LE(at + 1));
}

/** A field holds its instruction, such as a link's address, and then what it shows. */
function withoutFieldCodes(runs: Run[]): Run[] {
  const inCode: boolean[] = [];
  return runs.filter(({ text }) => {
    if (text === MARK.field) inCode.push(true);
    else if (text === MARK.fieldResult) inCode.splice(-1, 1, false);
    else if (text === MARK.fieldEnd) inCode.pop();
    else return !inCode.includes(true) || text === MARK.paragraph || text === MARK.cell;
    return false;
  });
}
