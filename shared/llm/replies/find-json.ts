import { jsonrepair } from 'jsonrepair';

const END_OF_THINKING = /<\/think(?:ing)?>/i;
const START_OF_THINKING = /^\s*<think(?:ing)?>/i;

interface Found {
  value: unknown;
  start: number;
  end: number;
}

/** The index just past the brace that closes the one at `start`. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') {
      inString = !inString;
    } else if (inString) {
      index += character === '\\' ? 1 : 0;
    } else if (character === '{') {
      depth++;
    } else if (character === '}' && --depth === 0) {
      return index + 1;
    }
  }
  return undefined;
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** The outermost objects. One that never closes ends the search: neither it nor its parts may pass as whole. */
function objectsIn(text: string): Found[] {
  const opening = /\{\s*(?:["'}/]|\w+\s*:)/g;
  const found: Found[] = [];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfObject(text, match.index);
    if (end === undefined) {
      break;
    }
    const json = text.slice(match.index, end);
    const value = attempt(() => JSON.parse(json)) ?? attempt(() => JSON.parse(jsonrepair(json)));
    if (value !== undefined) {
      found.push({ value, start: match.index, end });
    }
    opening.lastIndex = end;
  }
  return found;
}

/** The JSON objects in a reply, longest first, apart from any in its thinking. Fences and prose are passed over. */
export function findJson(reply: string): unknown[] {
  let found = objectsIn(reply);
  const tag = reply.search(END_OF_THINKING);
  // A test case may well quote the tag.
  const isQuoted = found.some(({ start, end }) => start < tag && tag < end);
  const opensThinking = START_OF_THINKING.test(reply);
  if (tag >= 0 && (opensThinking || !isQuoted)) {
    found = objectsIn(reply.slice(tag));
  } else if (opensThinking) {
    return [];
  }
  return found.sort((a, b) => b.end - b.start - (a.end - a.start)).map(({ value }) => value);
}
