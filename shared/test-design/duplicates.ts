import type { Language, Localised } from '../domain/options.ts';
import type { Draft, Dropped } from '../domain/test-case.ts';
import {
  likeness,
  type PackedTerms,
  packed,
  type Terms,
  termsOf,
  testDifferentThings,
  type Wording,
  wordingKey,
} from './case-likeness.ts';

export interface ComparableCase extends Wording {
  id: string;
  /** What a library case is called where it came from. */
  externalId?: string;
  /** A stale library case stands in for nothing. */
  stale?: boolean;
}

export interface DuplicateCandidate {
  draft: Draft;
  other: ComparableCase;
  inLibrary: boolean;
  /** The two say the same, word for word. Any other pair is for the critic to decide on. */
  certain: boolean;
}

interface Entry {
  other: ComparableCase;
  inLibrary: boolean;
  terms: PackedTerms;
}

const LIKE_ENOUGH = 0.55;
/** The work for one draft is bounded by these two, so the time grows only with the number of cases. */
const ENTRIES_VISITED = 2500;
const ENTRIES_COMPARED = 20;

const SAME_TEST: Localised<(title: string) => string> = {
  en: (title) => `The same test as “${title}”.`,
  zh: (title) => `与“${title}”重复。`,
};
const IN_LIBRARY: Localised<(name: string) => string> = {
  en: (name) => `The library already has this test: ${name}.`,
  zh: (name) => `用例库中已有此用例：${name}。`,
};

/** Finds the cases that share a draft's rarest terms. */
class TermIndex {
  private readonly entries = new Map<string, Entry[]>();

  /** Only terms that some draft uses are worth keeping. */
  constructor(drafts: Terms[]) {
    for (const term of drafts.flatMap(({ title, body }) => [...title, ...body])) {
      this.entries.set(term, []);
    }
  }

  add(entry: Entry, { title, body }: Terms): void {
    for (const term of [...title, ...body]) {
      const list = this.entries.get(term);
      if (list && list.at(-1) !== entry) {
        list.push(entry);
      }
    }
  }

  nearest({ title, body }: Terms): Entry[] {
    const lists = [...new Set([...title, ...body])].map((term) => this.entries.get(term) ?? []);
    const scores = new Map<Entry, number>();
    let allowance = ENTRIES_VISITED;
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (const entry of list.slice(0, Math.max(0, allowance))) {
        scores.set(entry, (scores.get(entry) ?? 0) + 1 / Math.log2(1 + list.length));
      }
      allowance -= list.length;
    }
    const best = [...scores].sort(([, a], [, b]) => b - a).slice(0, ENTRIES_COMPARED);
    return best.map(([entry]) => entry);
  }
}

/** Drafts for one requirement were written side by side, to differ, and reviewed together. */
function areSiblings(draft: Draft, other: ComparableCase | Draft): boolean {
  return 'technique' in other && draft.requirementIds.join() === other.requirementIds.join();
}

function closestTo(draft: Draft, terms: Terms, index: TermIndex): Entry | undefined {
  return index
    .nearest(terms)
    .map((entry) => ({ entry, score: likeness(terms, entry.terms) }))
    .filter(({ score }) => score >= LIKE_ENOUGH)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry)
    .find(
      ({ other, inLibrary }) =>
        (inLibrary || !areSiblings(draft, other)) && !testDifferentThings(draft, other),
    );
}

/** For each draft, at most one case that it may repeat: one of the library, or an earlier draft. */
export function findDuplicates(drafts: Draft[], library: ComparableCase[]): DuplicateCandidate[] {
  const searched = drafts.map((draft) => ({ draft, terms: termsOf(draft) }));
  const index = new TermIndex(searched.map(({ terms }) => terms));
  const byWording = new Map<string, Entry>();
  const remember = (other: ComparableCase, inLibrary: boolean, terms: Terms, key: string): void => {
    if (!byWording.has(key)) {
      const entry = { other, inLibrary, terms: packed(terms) };
      byWording.set(key, entry);
      index.add(entry, terms);
    }
  };
  for (const other of library.filter(({ stale }) => !stale)) {
    remember(other, true, termsOf(other), wordingKey(other));
  }
  return searched.flatMap(({ draft, terms }) => {
    const key = wordingKey(draft);
    const same = byWording.get(key);
    const match = same ?? closestTo(draft, terms, index);
    remember(draft, false, terms, key);
    return match
      ? [{ draft, other: match.other, inLibrary: match.inLibrary, certain: same !== undefined }]
      : [];
  });
}

export function droppedAsDuplicate(
  { draft, other, inLibrary }: DuplicateCandidate,
  language: Language,
): Dropped {
  const reason = inLibrary
    ? IN_LIBRARY[language](`${other.externalId ?? other.id} “${other.title}”`)
    : SAME_TEST[language](other.title);
  return {
    title: draft.title,
    reason,
    kind: inLibrary ? 'in-library' : 'duplicate',
    duplicateOf: other.id,
    draft,
  };
}
