import { fileStem } from '../documents/passages/resolve-labels.ts';
import { groupBy } from '../domain/group-by.ts';
import { shortHash } from '../domain/hash.ts';
import type { Section } from '../domain/section.ts';
import type { Suite } from '../domain/suite.ts';
import { matchWording } from './match-wording.ts';
import { type Placed, passageWording, placedPassages } from './placed-passages.ts';

const VERSION_MARK =
  /(?:[\s._-]+(?:(?:v|ver|version|rev)[\s._-]?\d+(?:\.\d+)*|\d{4}-?\d\d-?\d\d|final|draft|new|old|copy)|\s*\(\d+\))+$/i;

const NAMES: ((file: string) => string)[] = [
  (file) => file,
  (file) => fileStem(file).toLowerCase(),
  (file) => fileStem(file).replace(VERSION_MARK, '').toLowerCase(),
];

/** Half or more: an excerpt under a new name must not make the rest of a document obsolete. */
const SHARE_THAT_REPLACES = 0.5;

function byFile(sections: Section[]): Map<string, Placed[]> {
  return groupBy(placedPassages(sections), ({ section }) => section.file);
}

function shareFoundIn(later: Placed[], earlier: Placed[], stating: Set<string>): number {
  const states = ({ passage }: Placed): boolean => stating.has(passage.id);
  const found = matchWording(earlier, later, passageWording, { trustLabels: false });
  return found.filter(({ before }) => states(before)).length / Math.max(1, earlier.filter(states).length);
}

/** For each of the suite's files that has been supplied anew, its new name: found by name, or else by content. */
export function replacedFiles(suite: Suite, supplied: Section[]): Map<string, string> {
  const [earlier, later] = [byFile(suite.sections), byFile(supplied)];
  const replaced = new Map<string, string>();
  const replace = (before: string, after: string): void => {
    if (earlier.has(before) && later.delete(after) && earlier.delete(before)) {
      replaced.set(before, after);
    }
  };
  for (const nameOf of NAMES) {
    for (const after of [...later.keys()]) {
      const [before, rival] = [...earlier.keys()].filter((file) => nameOf(file) === nameOf(after));
      if (before !== undefined && rival === undefined) {
        replace(before, after);
      }
    }
  }
  const stating = new Set(suite.requirements.map(({ passageId }) => passageId));
  const shares = [...earlier].flatMap(([before, old]) =>
    [...later].map(([after, passages]) => ({ before, after, share: shareFoundIn(passages, old, stating) })),
  );
  for (const { before, after, share } of shares.toSorted((a, b) => b.share - a.share)) {
    if (share >= SHARE_THAT_REPLACES) {
      replace(before, after);
    }
  }
  return replaced;
}

function prefixOf(file: string): string {
  return `${fileStem(file)
    .replace(/[^\p{L}\d._]+/gu, '-')
    .replace(/^-|-$/g, '')}:`;
}

/** Ids are unique among the files that are read together. This keeps them so beside those that were not read again. */
export function apartFrom(others: Section[], supplied: Section[]): Section[] {
  const placed = placedPassages(others);
  const ids = new Set(placed.map(({ passage }) => passage.id));
  const labels = new Set(
    placed.map(({ section, passage }) => passage.label?.replace(prefixOf(section.file), '')),
  );
  return supplied.map((section) => ({
    ...section,
    passages: section.passages.map((passage) => ({
      ...passage,
      id: ids.has(passage.id) ? shortHash([section.file, passage.id]) : passage.id,
      label:
        passage.label && labels.has(passage.label) ? prefixOf(section.file) + passage.label : passage.label,
    })),
  }));
}

/** Passages of files that were not supplied, which a supplied one takes over by giving their id and much their wording. */
export function takenOver(others: Section[], supplied: Section[]): Set<string> {
  const labelled = (sections: Section[]): Placed[] =>
    placedPassages(sections).filter(({ passage }) => passage.label);
  const pairs = matchWording(labelled(others), labelled(supplied), passageWording, { trustLabels: false });
  const namesakes = pairs.filter(({ before, after }) => before.passage.label === after.passage.label);
  return new Set(namesakes.map(({ before }) => before.passage.id));
}
