import { withoutNumber } from '../documents/passages/outline.ts';
import { fullText, type Passage, type Section } from '../domain/section.ts';
import type { Wording } from './match-wording.ts';

export interface Placed {
  section: Section;
  passage: Passage;
}

export function placedPassages(sections: Section[]): Placed[] {
  return sections.flatMap((section) => section.passages.map((passage) => ({ section, passage })));
}

/** Its nearest heading, without the number that an insertion above it would change. */
export function headingOf({ headings }: Passage): string {
  return withoutNumber(headings.at(-1) ?? '');
}

/** A stored picture is named for the hash of its bytes. That counts as a number, so a redrawn one still resembles it. */
function pictureWording({ picture, text, headings, page = 0 }: Passage): string {
  const name = picture?.image?.key.split('/').at(-1);
  const bytes = name === undefined ? page : Buffer.from(name).join('');
  return `${picture?.role} ${text} ${withoutNumber(headings.at(-1) ?? '')} ${bytes}`;
}

export function passageWording({ passage }: Placed): Wording {
  const text = passage.kind === 'picture' ? pictureWording(passage) : fullText(passage);
  return {
    // A restatement is not the requirement that it repeats.
    text: passage.refersTo ? `↗ ${text}` : text,
    label: passage.label,
    place: passage.headings.slice(-2).map(withoutNumber).join('\n'),
  };
}
