import { PERSONAS } from './personas.ts';
import type { Review, Round, ScoreBreakdown, SectionReview, SuiteReview } from './review.ts';
import { DIMENSIONS, dimensionScore } from './rubric.ts';

interface WeightedRound {
  round: Round;
  weight: number;
}

/** To one decimal. Entries without a value are left out, never counted as zero. */
export function weightedMean(entries: { value: number | null; weight: number }[]): number | null {
  let sum = 0;
  let weights = 0;
  for (const { value, weight } of entries) {
    if (value !== null) {
      sum += value * weight;
      weights += weight;
    }
  }
  return weights === 0 ? null : Math.round((sum / weights) * 10) / 10;
}

export function meanScore(values: (number | null)[]): number | null {
  return weightedMean(values.map((value) => ({ value, weight: 1 })));
}

function breakdownOf(rounds: WeightedRound[]): ScoreBreakdown {
  const across = (measure: (review: Review) => number | null): number | null =>
    weightedMean(
      rounds.map(({ round, weight }) => ({ value: meanScore(round.reviews.map(measure)), weight })),
    );

  const breakdown: ScoreBreakdown = { score: across((review) => review.total), dimensions: {}, personas: {} };
  for (const dimension of DIMENSIONS) {
    breakdown.dimensions[dimension] =
      across((review) => dimensionScore(review.scores, dimension)) ?? undefined;
  }
  for (const persona of PERSONAS) {
    breakdown.personas[persona] =
      across((review) => (review.persona === persona ? review.total : null)) ?? undefined;
  }
  return breakdown;
}

function breakdownAt(sections: SectionReview[], roundOf: (section: SectionReview) => number): ScoreBreakdown {
  const rounds = sections.flatMap((section) => {
    const round = section.rounds.findLast((candidate) => candidate.round <= roundOf(section));
    return round ? [{ round, weight: section.requirements }] : [];
  });
  return breakdownOf(rounds);
}

function weakestOf(sections: SectionReview[]): SuiteReview['weakestSection'] {
  const scored = sections.flatMap(({ sectionId, title, score }) =>
    score === null ? [] : [{ sectionId, title, score }],
  );
  return scored.toSorted((a, b) => a.score - b.score)[0];
}

/** The suite's score is the mean of its sections' kept rounds, weighted by their requirements. */
export function reviewOfSuite(sections: SectionReview[], threshold: number): SuiteReview {
  const kept = breakdownAt(sections, (section) => section.keptRound);
  const lastRound = Math.max(0, ...sections.map((section) => section.rounds.length));
  const rounds = Array.from({ length: lastRound }, (_, index) => ({
    round: index + 1,
    ...breakdownAt(sections, () => index + 1),
  }));
  const everyPersonaHeard = sections.every(
    (section) => section.rounds.find(({ round }) => round === section.keptRound)?.missing.length === 0,
  );
  const passed = kept.score !== null && kept.score >= threshold && everyPersonaHeard;
  return { ...kept, passed, threshold, rounds, weakestSection: weakestOf(sections), sections };
}
