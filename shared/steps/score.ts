import { PERSONAS } from '../domain/personas.ts';
import type { Issue, Round } from '../domain/review.ts';
import { meanScore } from '../domain/scoring.ts';
import { stopReason, verdictOn } from '../domain/stop-rule.ts';
import { harvestSection } from './support/harvest.ts';
import type { Scratch } from './support/scratch.ts';
import { answerable, isReviewed } from './support/section-work.ts';
import { jobStep, required, type Step } from './support/step.ts';

async function tally(scratch: Scratch, section: number, round: number, findings: Issue[]): Promise<Round> {
  const outcomes = await Promise.all(
    PERSONAS.map((persona) => scratch.review(section, round, persona).read()),
  );
  const reviews = outcomes.filter((outcome) => 'total' in outcome);
  const missing = outcomes.filter((outcome) => 'reason' in outcome);
  return { round, score: meanScore(reviews.map(({ total }) => total)), reviews, missing, findings };
}

export const score: Step = jobStep(async (state, context) => {
  const { job, scratch, publish } = context;
  const section = required(state, 'section');
  const round = required(state, 'round');
  const { drafting, findings } = await scratch.cases(section, round).read();
  const earlier = round > 1 ? await scratch.rounds(section, round - 1).read() : [];
  if (!isReviewed(job, drafting)) {
    // Past round 1, this means that a revision withdrew every case. An earlier round then stands.
    const verdict = round > 1 ? verdictOn(earlier, 'interrupted', job.options) : undefined;
    await harvestSection(context, section, { verdict });
    return { ...state, finished: true };
  }

  const latest = await tally(scratch, section, round, findings);
  const rounds = [...earlier, latest];
  await scratch.rounds(section, round).write(rounds);
  await publish({ type: 'round-scored', section, round, score: latest.score });

  const stop = stopReason(await answerable(context, section, rounds, drafting), job.options);
  if (!stop) {
    return { ...state, round: round + 1, finished: false };
  }
  await harvestSection(context, section, { verdict: verdictOn(rounds, stop, job.options) });
  return { ...state, finished: true };
});
