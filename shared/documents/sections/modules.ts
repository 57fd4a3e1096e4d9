import type { Passage } from '../../domain/section.ts';
import { withoutNumber } from '../passages/outline.ts';

/** Headings over one requirement, or over a part that any feature has. */
const NAMES_NO_FEATURE =
  /^(requirement|scenario|场景)\s*[:：]|^(acceptance (criteria|scenarios)|description|验收(标准|准则))$/i;

/** Titles that stand under several parents, as "Inputs" and "Business rules" do in a template. */
function recurringTitles(passages: Passage[]): Set<string> {
  const parents = new Map<string, string | undefined>();
  const recurring = new Set<string>();
  for (const { headings } of passages) {
    for (const [depth, heading] of headings.entries()) {
      const title = withoutNumber(heading);
      if (depth > 0 && (parents.get(title) ?? headings[depth - 1]) !== headings[depth - 1]) {
        recurring.add(title);
      }
      parents.set(title, headings[depth - 1]);
    }
  }
  return recurring;
}

/** A passage's module is the nearest heading that names a part of the product. */
export function moduleFinder(passages: Passage[], documentName: string): (passage: Passage) => string {
  const recurring = recurringTitles(passages);
  return ({ headings, label }) => {
    const namesFeature = (heading: string): boolean => {
      const title = withoutNumber(heading);
      const isOwn = label !== undefined && /\p{L}/u.test(label) && title.includes(label);
      return !isOwn && !recurring.has(title) && !NAMES_NO_FEATURE.test(heading);
    };
    return headings.findLast(namesFeature) ?? documentName;
  };
}
