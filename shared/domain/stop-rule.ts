import type { JobOptions } from './options.ts';
import type { Issue, Round, StopReason, Verdict } from './review.ts';

type Rule = Pick<JobOptions, 'threshold' | 'maxRounds'>;

/** Everything held against a round's cases, by the personas and by code. */
export function issuesOf(round: Round): Issue[] {
  return [...round.reviews.flatMap((review) => review.issues), ...round.findings];
}

function identityOf({ target, item }: Issue): string {
  return `${item} ${target}`;
}

function raisesNewIssue(round: Round, earlier: Round[]): boolean {
  const seen = new Set(earlier.flatMap(issuesOf).map(identityOf));
  return issuesOf(round).some((issue) => !seen.has(identityOf(issue)));
}

/** Why the review ends after the last of these rounds, or undefined if it goes on. */
export function stopReason(rounds: Round[], rule: Rule): StopReason | undefined {
  const latest = rounds.at(-1);
  if (!latest || latest.score === null) {
    return 'interrupted';
  }
  if (latest.score >= rule.threshold) {
    return 'threshold';
  }
  if (!raisesNewIssue(latest, rounds.slice(0, -1))) {
    return 'no-new-issues';
  }
  return rounds.length >= rule.maxRounds ? 'max-rounds' : undefined;
}

/** The highest score wins. On a tie the later round does, since it has answered more issues. */
function bestRound(rounds: Round[]): Round {
  return rounds.reduce((best, round) => ((round.score ?? -1) >= (best.score ?? -1) ? round : best));
}

export function verdictOn(rounds: Round[], stop: StopReason, rule: Rule): Verdict {
  const { round, score, missing } = bestRound(rounds);
  const passed = score !== null && score >= rule.threshold && missing.length === 0;
  return { stop, keptRound: round, score, passed, rounds };
}
