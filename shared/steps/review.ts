import { isLostCall } from '../domain/errors.ts';
import type { Persona } from '../domain/personas.ts';
import type { Review } from '../domain/review.ts';
import { openEngine } from './support/open-engine.ts';
import type { Scratch } from './support/scratch.ts';
import { isReviewed, readSection } from './support/section-work.ts';
import { jobStep, required, type Step } from './support/step.ts';

async function earlierReview(
  scratch: Scratch,
  section: number,
  round: number,
  persona: Persona,
): Promise<Review | undefined> {
  const outcome = round > 1 ? await scratch.review(section, round - 1, persona).read() : undefined;
  return outcome && 'total' in outcome ? outcome : undefined;
}

export const review: Step = jobStep(async (state, context) => {
  const { job, scratch, publish } = context;
  const section = required(state, 'section');
  const round = required(state, 'round');
  const persona = required(state, 'persona');
  const { reviewer } = openEngine(context, 'review');
  const cases = reviewer && (await scratch.cases(section, round).read());
  if (!cases || !isReviewed(job, cases.drafting)) {
    return state;
  }

  const outcome = await scratch.review(section, round, persona).readOrMake(async () => {
    const [work, previous] = await Promise.all([
      readSection(scratch, section),
      earlierReview(scratch, section, round, persona),
    ]);
    try {
      return await reviewer.review({ ...work, ...cases, persona, round, previous });
    } catch (error) {
      if (isLostCall(error)) {
        return { persona, reason: error.message };
      }
      throw error;
    }
  });

  const result =
    'total' in outcome ? { score: outcome.total, issues: outcome.issues.length } : { score: null, issues: 0 };
  await publish({ type: 'review-ended', section, round, persona, ...result });
  return state;
});
