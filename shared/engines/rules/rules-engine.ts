import type { JobOptions } from '../../domain/options.ts';
import { type Requirement, requirementFrom } from '../../domain/requirement.ts';
import { type Draft, draftSchema } from '../../domain/test-case.ts';
import { droppedAsDuplicate, findDuplicates } from '../../test-design/duplicates.ts';
import { obligationsFor, withFoundLimits } from '../../test-design/obligations.ts';
import { shortened } from '../../test-design/sentences.ts';
import { statesRequirement } from '../../test-design/wording.ts';
import type { Engine } from '../engine.ts';

function casesFor(requirement: Requirement, options: JobOptions): Draft[] {
  const { id, module, feature, text } = requirement;
  const common = { id, requirementIds: [id], module, feature, preconditions: feature, automated: 'Yes' };
  const main = {
    title: shortened(text, 100),
    steps: [{ action: feature }],
    priority: 'P1',
    type: 'Functional',
  };
  const boundaries = obligationsFor(requirement, options.language).map(({ description, value }) => ({
    title: description,
    steps: [{ action: description, data: value }],
    priority: 'P2',
    type: 'Boundary',
  }));
  return [main, ...boundaries].map((own) => draftSchema.parse({ ...common, ...own, expectedResult: text }));
}

export function rulesEngine(options: JobOptions): Engine {
  return {
    analyse: async ({ section }) => ({
      requirements: section.passages
        .filter(statesRequirement)
        .map((passage) => withFoundLimits(requirementFrom(section, passage))),
      questions: [],
      unread: [],
    }),
    draft: async (_brief, requirements) => {
      const drafts = requirements
        .flatMap((requirement) => casesFor(requirement, options))
        .map((draft, index) => ({ ...draft, id: `C${index + 1}` }));
      return { drafts, changed: drafts.map(({ id }) => id), dropped: [], gaps: [], warnings: [] };
    },
    critique: async ({ drafts, library }) => ({
      dropped: findDuplicates(drafts, library)
        .filter(({ certain }) => certain)
        .map((candidate) => droppedAsDuplicate(candidate, options.language)),
      losses: [],
    }),
    overview: async () => ({ summary: '', journeys: [], questions: [], losses: [] }),
  };
}
