import { z } from 'zod';
import type { Requirement } from '../../domain/requirement.ts';
import type { Draft, Dropped } from '../../domain/test-case.ts';
import { droppedAsDuplicate } from '../../test-design/duplicates.ts';
import type { Critique, CritiqueRequest } from '../engine.ts';
import { askEach, batchesOf } from './batches.ts';
import { numbered, sameId } from './case-reply.ts';
import type { ModelContext } from './model-context.ts';
import { repeatsPrompt } from './prompts/repeats.ts';
import { citedBy } from './review-cases.ts';

const CASES_PER_CALL = 50;

const repeatsReplySchema = z.object({ repeats: z.array(z.object({ id: z.string(), sameAs: z.string() })) });

async function repeatsAmong(
  { models, options }: ModelContext,
  drafts: Draft[],
  requirements: Requirement[],
): Promise<Dropped[]> {
  const shown = numbered(drafts.map(({ id: _, ...content }) => content));
  const { value } = await models.askFor({
    name: 'repeats',
    role: 'generator',
    prompt: repeatsPrompt(options, shown, citedBy(drafts, requirements)),
    schema: repeatsReplySchema,
  });
  const named = (written: string): Draft | undefined =>
    drafts[shown.findIndex(({ id }) => sameId(written, id))];
  return value.repeats.flatMap(({ id, sameAs }) => {
    const draft = named(id);
    const other = named(sameAs);
    return draft && other
      ? [droppedAsDuplicate({ draft, other, inLibrary: false, certain: true }, options.language)]
      : [];
  });
}

/** Compares the cases of requirements that say the same thing. They often share too few words for the search. */
export async function findRepeats(
  context: ModelContext,
  { overlaps, drafts, requirements }: CritiqueRequest,
): Promise<Critique> {
  const ordinary = drafts.filter(({ technique }) => technique !== 'journey');
  const groups = overlaps
    .map((ids) => ordinary.filter(({ requirementIds }) => requirementIds.some((id) => ids.includes(id))))
    .filter((group) => group.length > 1);
  const { answers, lost } = await askEach(
    batchesOf(groups, CASES_PER_CALL, (group) => group.length),
    (batch) => repeatsAmong(context, [...new Set(batch.flat())], requirements),
  );
  return {
    dropped: answers.flat(),
    losses: lost.map(
      ({ error }) =>
        `The cases of some overlapping requirements were not checked for repeats: ${error.message}`,
    ),
  };
}
