import type { JobOptions } from '../../domain/options.ts';
import { requirementFrom } from '../../domain/requirement.ts';
import { draftSchema } from '../../domain/test-case.ts';
import { obligationsFor, withFoundLimits } from '../../test-design/obligations.ts';
import { statesRequirement } from '../../test-design/wording.ts';
import type { Engine } from '../engine.ts';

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
        .flatMap((requirement) =>
          obligationsFor(requirement, options.language).map((obligation) => ({ requirement, obligation })),
        )
        .map(({ requirement, obligation }, index) =>
          draftSchema.parse({
            id: `C${index + 1}`,
            requirementIds: [requirement.id],
            module: requirement.module,
            feature: requirement.feature,
            title: obligation.description,
            preconditions: '',
            steps: [{ action: obligation.description, data: obligation.value }],
            expectedResult: requirement.text,
            priority: 'P1',
            type: 'Boundary',
            automated: 'Yes',
          }),
        );
      return { drafts, changed: drafts.map(({ id }) => id), dropped: [], gaps: [], warnings: [] };
    },
    critique: async () => ({ dropped: [], losses: [] }),
    overview: async () => ({ summary: '', journeys: [], questions: [], losses: [] }),
  };
}
