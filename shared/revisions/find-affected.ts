import { referenceFinder } from '../documents/context.ts';
import { groupBy } from '../domain/group-by.ts';
import { fullText, type Passage } from '../domain/section.ts';
import type { Suite } from '../domain/suite.ts';
import type { Comparison } from './compare-specifications.ts';
import type { Placed } from './placed-passages.ts';
import type { Plan } from './plan.ts';

interface Shift {
  before?: Passage;
  after?: Passage;
}

function shown(passage: Passage | undefined): string | undefined {
  return passage && [passage.label, fullText(passage)].filter(Boolean).join(': ');
}

/** The definitions, table rows and requirements that changed, each with the unchanged requirements that refer to it. */
export function findAffected(suite: Suite, { sections, pairs, kept }: Comparison): Plan['affected'] {
  const [findBefore, findAfter] = [referenceFinder(suite.sections), referenceFinder(sections)];
  const alone = ({ section, passage }: Placed): Placed['section'] => ({ ...section, passages: [passage] });
  const byEarlier = new Map(pairs.map((pair) => [pair.before.passage.id, pair]));
  const byLater = new Map(pairs.map((pair) => [pair.after.passage.id, pair]));

  const shiftOf = (passage: Passage, side: 'before' | 'after'): Shift[] => {
    const pair = (side === 'before' ? byEarlier : byLater).get(passage.id);
    if (!pair) {
      return [{ [side]: passage }];
    }
    return pair.same ? [] : [{ before: pair.before.passage, after: pair.after.passage }];
  };
  const leanings = kept.flatMap(({ requirement }) => {
    const own = byLater.get(requirement.passageId);
    const shifts = own && [
      ...findBefore(alone(own.before)).flatMap((passage) => shiftOf(passage, 'before')),
      ...findAfter(alone(own.after)).flatMap((passage) => shiftOf(passage, 'after')),
    ];
    return (shifts ?? []).map((shift) => ({ ...shift, requirementId: requirement.id }));
  });
  return [...groupBy(leanings, ({ before, after }) => `${before?.id} ${after?.id}`).values()].map(
    (group) => ({
      before: shown(group[0].before),
      after: shown(group[0].after),
      requirementIds: [...new Set(group.map(({ requirementId }) => requirementId))],
    }),
  );
}
