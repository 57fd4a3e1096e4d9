import { PERSONA_NAMES, PERSONAS, type Persona } from '../../domain/personas.ts';
import type { Review } from '../../domain/review.ts';
import { dimensionScore } from '../../domain/rubric.ts';
import { weightedMean } from '../../domain/scoring.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Suite } from '../../domain/suite.ts';
import type { Comment, ReviewRound } from '../schemas/sessions.ts';

/** One persona's review of each section in a round. A section that had stopped counts with its last round. */
function reviewsBy(suite: Suite, persona: Persona, number: number): { review: Review; weight: number }[] {
  return suite.review.sections.flatMap(({ rounds, requirements }) => {
    const review = rounds
      .findLast(({ round }) => round <= number)
      ?.reviews.find((one) => one.persona === persona);
    return review ? [{ review, weight: requirements }] : [];
  });
}

function commentBy(suite: Suite, settings: Settings, persona: Persona, round: number): Comment[] {
  const reviews = reviewsBy(suite, persona, round);
  const mean = (measure: (review: Review) => number | null): number | null =>
    weightedMean(reviews.map(({ review, weight }) => ({ value: measure(review), weight })));
  const total = mean((review) => review.total);
  const modelId = reviews[0]?.review.slotId;
  if (total === null || modelId === undefined) {
    return [];
  }
  const scores = {
    coverage: mean(({ scores }) => dimensionScore(scores, 'coverage')),
    logicIntegrity: mean(({ scores }) => dimensionScore(scores, 'logicIntegrity')),
    executability: mean(({ scores }) => dimensionScore(scores, 'executability')),
    clarity: mean(({ scores }) => dimensionScore(scores, 'clarity')),
    security: mean(({ scores }) => dimensionScore(scores, 'security')),
    total,
  };
  return [
    {
      modelId,
      vendor: settings.models.find(({ id }) => id === modelId)?.vendor ?? '',
      persona,
      personaName: PERSONA_NAMES[persona][suite.language],
      scores,
      issues: reviews.flatMap(({ review }) => review.issues.map(({ target, text }) => `${target}: ${text}`)),
      // Our reviewers put the remedy in the issue itself.
      suggestions: [],
      approved: total >= suite.review.threshold,
    },
  ];
}

/** Sections are reviewed apart. This folds them into one list of rounds, with one comment from each persona. */
export function reviewRoundsOf(suite: Suite, settings: Settings): ReviewRound[] {
  return suite.review.rounds.flatMap(({ round, score }) => {
    if (score === null) {
      return [];
    }
    const comments = PERSONAS.flatMap((persona) => commentBy(suite, settings, persona, round));
    const aggregatedIssues = [...new Set(comments.flatMap(({ issues }) => issues))];
    const passed = score >= suite.review.threshold && comments.length === PERSONAS.length;
    return [{ round, comments, aggregatedScore: Math.round(score), aggregatedIssues, passed }];
  });
}
