import { countedText, PLACE, rangesIn, type Streams } from './streams.ts';

/** The codes of the properties that are read. */
export const PROPERTY = {
  outlineLevel: 0x2640,
  listLevel: 0x260a,
  list: 0x460b,
  inTable: 0x2416,
  endsRow: 0x2417,
  cells: 0xd608,
  storedInData: 0x6646,
  deleted: 0x0800,
  bold: 0x0835,
  struck: 0x0837,
  doublyStruck: 0x2a53,
  hidden: 0x083c,
  halfPoints: 0x4a43,
  script: 0x2a48,
  symbol: 0x6a09,
  picture: 0x6a03,
} as const;

/** Each property's value by its code. */
export type Properties = Map<number, Buffer>;

export interface Formatted {
  /** In bytes of the main stream. */
  end: number;
  style: number;
  properties: Properties;
}

export interface Style {
  name: string;
  properties: Properties;
}

const PAGE_BYTES = 512;
// By the top three bits of a code. 0 is a value that states its own length.
const VALUE_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const BUILT_IN_HEADINGS = 9;

export function numberIn(properties: Properties, name: keyof typeof PROPERTY): number | undefined {
  const value = properties.get(PROPERTY[name]);
  return value?.length ? value.readUIntLE(0, Math.min(4, value.length)) : undefined;
}

/** 0x81 is "the opposite of the style", and styles seldom switch these on. */
export function isOn(properties: Properties, name: keyof typeof PROPERTY): boolean {
  return ((numberIn(properties, name) ?? 0) & 1) === 1;
}

function parse(bytes: Buffer): Properties {
  const properties: Properties = new Map();
  for (let at = 0; at + 2 < bytes.length; ) {
    const code = bytes.readUInt16LE(at);
    const fixed = VALUE_BYTES[code >> 13] ?? 0;
    const isWide = code === PROPERTY.cells;
    const length = fixed || (isWide ? bytes.readUInt16LE(at + 2) - 1 : bytes.readUInt8(at + 2));
    const start = at + 2 + (fixed ? 0 : 1) + (isWide ? 1 : 0);
    properties.set(code, bytes.subarray(start, start + length));
    at = start + length;
  }
  return properties;
}

/** Formatting is kept in pages. `read` gets a page from where one range's formatting starts. */
function readPages(
  streams: Streams,
  place: number,
  entryBytes: number,
  read: (bytes: Buffer) => Omit<Formatted, 'end'>,
): Formatted[] {
  return rangesIn(streams.structure(place), 4).flatMap(({ content }) => {
    const page = streams.main
      .subarray((content.readUInt32LE() & 0x3fffff) * PAGE_BYTES)
      .subarray(0, PAGE_BYTES);
    const index = page.subarray(0, 4 + page.readUInt8(PAGE_BYTES - 1) * (4 + entryBytes));
    return rangesIn(index, entryBytes).map(({ end, content: [offset] }) => ({
      end,
      ...(offset ? read(page.subarray(2 * offset)) : { style: 0, properties: new Map() }),
    }));
  });
}

export function characterFormats(streams: Streams): Formatted[] {
  return readPages(streams, PLACE.characters, 1, (bytes) => ({
    style: 0,
    properties: parse(bytes.subarray(1, 1 + bytes.readUInt8())),
  }));
}

export function paragraphFormats(streams: Streams): Formatted[] {
  return readPages(streams, PLACE.paragraphs, 13, (bytes) => {
    const own = bytes[0] ? bytes.subarray(1, 2 * bytes[0]) : bytes.subarray(2, 2 + 2 * bytes.readUInt8(1));
    const properties = parse(own.subarray(2));
    const offset = numberIn(properties, 'storedInData');
    const stored =
      offset === undefined
        ? []
        : parse(streams.data.subarray(offset + 2).subarray(0, streams.data.readUInt16LE(offset)));
    return { style: own.readUInt16LE(), properties: new Map([...properties, ...stored]) };
  });
}

/** The format of the byte at `position`. */
export function formatAt(formats: Formatted[], position: number): Formatted | undefined {
  let [low, high] = [0, formats.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((formats[middle]?.end ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return formats[low];
}

/** The paragraph styles by number, with what they inherit filled in. */
export function readStyles(streams: Streams): Style[] {
  const sheet = streams.structure(PLACE.styles);
  const definitions: Buffer[] = [];
  for (let at = 2 + sheet.readUInt16LE(); definitions.length < sheet.readUInt16LE(2); ) {
    const length = sheet.readUInt16LE(at);
    definitions.push(sheet.subarray(at + 2, at + 2 + length));
    at += 2 + length + (length % 2);
  }
  const own = definitions.map((definition) => readStyle(definition, sheet.readUInt16LE(4)));
  return own.map((style) => {
    const lineage = new Set([style]);
    for (const { base } of lineage) lineage.add(own[base] ?? style);
    return {
      name: style.name,
      properties: new Map([...lineage].reverse().flatMap(({ properties }) => [...properties])),
    };
  });
}

function readStyle(definition: Buffer, headerBytes: number): Style & { base: number } {
  const isForParagraphs = definition.length > headerBytes && (definition.readUInt16LE(2) & 0xf) === 1;
  if (!isForParagraphs) return { name: '', base: -1, properties: new Map() };
  const name = countedText(definition, headerBytes);
  const paragraphAt = headerBytes + 4 + 2 * name.length;
  const length = definition.readUInt16LE(paragraphAt);
  const properties = new Map([
    ...parse(definition.subarray(paragraphAt + 4, paragraphAt + 2 + length)),
    ...parse(definition.subarray(paragraphAt + 4 + length + (length % 2))),
  ]);
  const builtIn = definition.readUInt16LE() & 0xfff;
  if (builtIn >= 1 && builtIn <= BUILT_IN_HEADINGS)
    properties.set(PROPERTY.outlineLevel, Buffer.of(builtIn - 1));
  return { name: name.toLowerCase(), base: definition.readUInt16LE(2) >> 4, properties };
}
