import { contextFinder } from '../documents/context.ts';
import { groupBy } from '../domain/group-by.ts';
import type { Suite } from '../domain/suite.ts';
import type { Assignment } from './plan.ts';

/** Gives each section that has requirements its own cases to patch. A case that cites none goes to the first. */
export function assignRefinement(suite: Suite, sectionTokens: number): Assignment[] {
  const holders = new Map(
    suite.sections.flatMap((section) => section.passages.map(({ id }) => [id, section] as const)),
  );
  const requirementsIn = groupBy(suite.requirements, ({ passageId }) => holders.get(passageId));
  const sections = suite.sections.filter((section) => requirementsIn.has(section));
  const homes = new Map(suite.requirements.map(({ id, passageId }) => [id, holders.get(passageId)]));
  const casesIn = groupBy(
    suite.cases.filter(({ status }) => status !== 'obsolete'),
    ({ requirementIds }) => requirementIds.map((id) => homes.get(id)).find(Boolean) ?? sections[0],
  );
  const contextOf = contextFinder(suite.sections, sectionTokens / 2);
  return sections.map((section, index) => ({
    brief: { section, context: contextOf(section) },
    earlier: {
      passageIds: [],
      requirements: requirementsIn.get(section) ?? [],
      unfinishedIds: [],
      cases: casesIn.get(section) ?? [],
      part: [index + 1, sections.length],
    },
  }));
}
