// biome-ignore-all lint/suspicious/noArrayIndexKey: the parts of a text are known by their place alone.
import { diffArrays } from 'diff';
import { type ReactNode, useMemo } from 'react';

/** Past this many edits the two texts are shown whole, as the search would take long. */
const MOST_EDITS = 400;
/** Chinese has no spaces to split at. */
const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });

function wordsOf(text: string): string[] {
  return Array.from(WORDS.segment(text), ({ segment }) => segment);
}

/** One text, with what left it struck through and what came marked. */
export function Difference({ before = '', after = '' }: { before?: string; after?: string }): ReactNode {
  const parts = useMemo(
    () =>
      diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS }) ?? [
        { value: [before], added: false, removed: true },
        { value: [after], added: true, removed: false },
      ],
    [before, after],
  );
  return (
    <span className="difference">
      {parts.map(({ value, added, removed }, index) => {
        const Tag = (added && 'ins') || (removed && 'del') || 'span';
        return <Tag key={index}>{value.join('')}</Tag>;
      })}
    </span>
  );
}
