import { z } from 'zod';
import type { Requirement } from '../../domain/requirement.ts';
import type { Draft } from '../../domain/test-case.ts';
import { obligationsFor } from '../../test-design/obligations.ts';
import type { Brief, Drafting } from '../engine.ts';
import { askEach, batchesOf, fullOrBare } from './batches.ts';
import { caseReplySchema, draftFrom, numbered, rejectionWarnings, sameId } from './case-reply.ts';
import type { ModelContext } from './model-context.ts';
import { casesPrompt } from './prompts/cases.ts';
import { showRequirements, showSection } from './prompts/material.ts';

// A call's time is its output, so short calls side by side finish first; each one repeats the prompt, though.
// Eight cases are about 1,400 tokens, which also fit beside the prompt in a small context.
const CASES_PER_CALL = 8;
const CASES_BESIDE_OBLIGATIONS = 2;

interface Written {
  drafts: Omit<Draft, 'id'>[];
  gaps: Drafting['gaps'];
  rejected: string[];
}

async function writeFor(
  { models, options }: ModelContext,
  brief: Brief,
  known: Requirement[],
  asked: Requirement[],
): Promise<Written> {
  const obligations = asked.flatMap((requirement) => obligationsFor(requirement, options.language));
  const schema = z.object({
    cases: z.array(caseReplySchema(options.style)),
    skipped: z.array(z.object({ req: z.string(), reason: z.string() })),
  });
  const { value, rejected } = await fullOrBare(asked.length > 1, (bare) => {
    const section = bare ? showRequirements(asked) : showSection(brief, known);
    const prompt = casesPrompt(options, section, asked, obligations);
    return models.askFor({ name: 'cases', role: 'generator', prompt, schema, salvage: ['cases'] });
  });
  const gaps = asked.flatMap(({ id }) => {
    const skipped = value.skipped.find(({ req }) => sameId(req, id));
    return skipped ? [{ requirementId: id, kind: 'not-testable' as const, reason: skipped.reason }] : [];
  });
  return {
    drafts: value.cases.map((reply) => draftFrom(reply, { known, asked, obligations })),
    gaps,
    rejected,
  };
}

function passedOver(requirements: Requirement[], written: Written[], failed: Requirement[]): Requirement[] {
  const handled = new Set([
    ...written.flatMap(({ drafts }) => drafts).flatMap(({ requirementIds }) => requirementIds),
    ...written.flatMap(({ gaps }) => gaps).map(({ requirementId }) => requirementId),
    ...failed.map(({ id }) => id),
  ]);
  return requirements.filter(({ id }) => !handled.has(id));
}

export async function draftCases(
  context: ModelContext,
  brief: Brief,
  requirements: Requirement[],
): Promise<Drafting> {
  const write = (asked: Requirement[]): Promise<Written> => writeFor(context, brief, requirements, asked);
  const expectedCases = (requirement: Requirement): number =>
    CASES_BESIDE_OBLIGATIONS + obligationsFor(requirement, context.options.language).length;

  const first = await askEach(batchesOf(requirements, CASES_PER_CALL, expectedCases), write);
  // A requirement that the model passed over, or whose call a neighbour may have spoilt, is asked about alone.
  const lostAlone = first.lost.filter(({ items }) => items.length === 1);
  const missed = passedOver(
    requirements,
    first.answers,
    lostAlone.flatMap(({ items }) => items),
  );
  const second = await askEach(batchesOf(missed, 1), write);

  const written = [...first.answers, ...second.answers];
  const lost = [...lostAlone, ...second.lost];
  const failed = lost.flatMap(({ items, error }) =>
    items.map(({ id }) => ({ requirementId: id, kind: 'failed' as const, reason: error.message })),
  );
  const drafts = numbered(written.flatMap((part) => part.drafts));
  return {
    drafts,
    changed: drafts.map(({ id }) => id),
    dropped: [],
    gaps: [...written.flatMap(({ gaps }) => gaps), ...failed],
    warnings: rejectionWarnings(written.flatMap(({ rejected }) => rejected)),
  };
}
