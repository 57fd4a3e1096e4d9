export interface Size {
  tokens: number;
  requirements: number;
}

export interface Part extends Size {
  /** Fixes how readily the part joins the one before it. It should outlast small edits to the part. */
  words: string;
  /** Set on a part that joins no other. */
  alone?: boolean;
}

/** FNV-1a with a final mix, so that words that differ in their last digit land far apart. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at += 1) {
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  }
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0;
}

/** The words' hashes in rising order. Changing one word seldom changes how two of these compare. */
function rankOf(text: string): number[] {
  const words = new Set(text.toLowerCase().match(/\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+/gu));
  return [...words].map(hashOf).sort((a, b) => a - b);
}

function compareRanks(a: number[], b: number[]): number {
  const at = a.findIndex((hash, index) => hash !== b[index]);
  return at < 0 ? a.length - b.length : (a[at] ?? 0) - (b[at] ?? 0);
}

interface Run extends Size {
  start: number;
  end: number;
}

/**
 * Gathers neighbouring parts into runs within `max`. Filling each run from the top would let one insertion move
 * every later boundary. Instead the gaps close in an order that the parts' own words fix, so an edit stays local.
 */
export function gather<T extends Part>(parts: T[], max: Size): T[][] {
  const startingAt = new Map<number, Run>();
  const endingAt = new Map<number, Run>();
  const keep = (run: Run): void => {
    startingAt.set(run.start, run);
    endingAt.set(run.end, run);
  };
  for (const [start, { tokens, requirements }] of parts.entries()) {
    keep({ start, end: start + 1, tokens, requirements });
  }
  const gaps = parts
    .flatMap((part, at) =>
      at === 0 || part.alone || parts[at - 1]?.alone ? [] : [{ at, rank: rankOf(part.words) }],
    )
    .sort((a, b) => compareRanks(a.rank, b.rank));
  for (const { at } of gaps) {
    const before = endingAt.get(at);
    const after = startingAt.get(at);
    if (before && after) {
      const tokens = before.tokens + after.tokens;
      const requirements = before.requirements + after.requirements;
      if (tokens <= max.tokens && requirements <= max.requirements) {
        startingAt.delete(at);
        keep({ start: before.start, end: after.end, tokens, requirements });
      }
    }
  }
  return [...startingAt.values()].map(({ start, end }) => parts.slice(start, end));
}
