import type { Language, Localised } from '../domain/options.ts';
import type { Draft, Dropped } from '../domain/test-case.ts';

export type ComparableCase = Pick<Draft, 'id' | 'title' | 'preconditions' | 'steps' | 'expectedResult'>;

export interface DuplicateCandidate {
  draft: Draft;
  other: ComparableCase;
  inLibrary: boolean;
  certain: boolean;
}

const REASON: Localised<(title: string) => string> = {
  en: (title) => `The same test as “${title}”.`,
  zh: (title) => `与“${title}”重复。`,
};

function keyOf({ title, preconditions, steps, expectedResult }: ComparableCase): string {
  return JSON.stringify([title, preconditions, steps, expectedResult]);
}

export function findDuplicates(drafts: Draft[], library: ComparableCase[]): DuplicateCandidate[] {
  const seen = new Map(library.map((other) => [keyOf(other), { other, inLibrary: true }]));
  return drafts.flatMap((draft) => {
    const match = seen.get(keyOf(draft));
    if (!match) {
      seen.set(keyOf(draft), { other: draft, inLibrary: false });
    }
    return match ? [{ draft, ...match, certain: true }] : [];
  });
}

export function droppedAsDuplicate(
  { draft, other, inLibrary }: DuplicateCandidate,
  language: Language,
): Dropped {
  const kind = inLibrary ? 'in-library' : 'duplicate';
  return { title: draft.title, reason: REASON[language](other.title), kind, duplicateOf: other.id, draft };
}
