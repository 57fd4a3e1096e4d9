import { endsJob } from '../domain/errors.ts';
import type { Round } from '../domain/review.ts';
import { verdictOn } from '../domain/stop-rule.ts';
import { harvestSection } from './support/harvest.ts';
import { jobStep, required, type Step, type StepContext } from './support/step.ts';

async function roundsSoFar({ job, scratch }: StepContext, section: number): Promise<Round[] | undefined> {
  for (let round = job.options.maxRounds; round >= 1; round--) {
    const rounds = await scratch.rounds(section, round).find();
    if (rounds) {
      return rounds;
    }
  }
  return undefined;
}

/** Keeps what a failed section had made, so that the others are delivered. A failure that dooms them all goes on up. */
export const failSection: Step = jobStep(async (state, context) => {
  const section = required(state, 'section');
  const failure = required(state, 'error');
  if (endsJob(failure)) {
    throw Object.assign(new Error(failure.message), { name: failure.name });
  }
  const rounds = await roundsSoFar(context, section);
  const verdict = rounds && verdictOn(rounds, 'interrupted', context.job.options);
  await harvestSection(context, section, { verdict, failure });
  return { ...state, error: undefined };
});
