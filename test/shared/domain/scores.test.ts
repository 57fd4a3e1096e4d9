import fc from 'fast-check';
import { DIMENSIONS, dimensionMax, totalScore } from '../../../shared/domain/rubric.ts';
import { reviewOfSuite } from '../../../shared/domain/scoring.ts';
import { stopReason, verdictOn } from '../../../shared/domain/stop-rule.ts';

const review = (total, issues = []) => ({
  persona: 'test_manager',
  scores: { titles: total / 20 },
  total,
  issues,
});
const round = (number, score, issues) => ({
  round: number,
  score,
  reviews: [review(score, issues)],
  missing: [],
  findings: [],
});

test('the rubric has 100 points in five dimensions', () => {
  expect(DIMENSIONS.map(dimensionMax)).toEqual([30, 20, 20, 15, 15]);
  expect(totalScore({ happyPaths: 5, titles: 4 })).toBe(60);
  expect(totalScore({})).toBeNull();
});

test("the suite's score weighs sections by their requirements, and names the weakest", () => {
  const rule = { threshold: 90, maxRounds: 5 };
  const section = (title, requirements, rounds) => ({
    ...verdictOn(rounds, 'max-rounds', rule),
    sectionId: title,
    title,
    requirements,
  });
  const suite = reviewOfSuite(
    [section('Big', 9, [round(1, 100)]), section('Small', 1, [round(1, 40), round(2, 60)])],
    90,
  );
  expect(suite).toMatchObject({ score: 96, passed: true, weakestSection: { title: 'Small', score: 60 } });
  expect(suite.rounds.map(({ score }) => score)).toEqual([94, 96]);
  expect(suite.dimensions.clarity).toBe(14.4);
});

test('the review always ends, whatever the wording, and keeps its best round', () => {
  const issue = fc.record({
    target: fc.constantFrom('C1', 'C2', 'C3', 'R1'),
    item: fc.constantFrom('titles', 'verifiable'),
    text: fc.string(),
  });
  const outcomes = fc.array(fc.tuple(fc.integer({ min: 0, max: 100 }), fc.array(issue, { maxLength: 2 })), {
    minLength: 10,
    maxLength: 10,
  });
  const rule = fc.record({
    threshold: fc.integer({ min: 50, max: 100 }),
    maxRounds: fc.integer({ min: 1, max: 10 }),
  });
  const playOut = (all, limits) => {
    const last = all.findIndex((_, index) => stopReason(all.slice(0, index + 1), limits));
    const rounds = all.slice(0, last + 1);
    return verdictOn(rounds, stopReason(rounds, limits), limits);
  };
  const holds = (results, limits) => {
    const play = (reword) =>
      playOut(
        results.map(([score, issues], index) => round(index + 1, score, issues.map(reword))),
        limits,
      );
    const verdict = play((entry) => entry);
    const reworded = play((entry) => ({ ...entry, text: 'other words' }));
    expect(verdict.rounds.length).toBeLessThanOrEqual(limits.maxRounds);
    expect(verdict.score).toBe(Math.max(...verdict.rounds.map(({ score }) => score)));
    expect(verdict.passed).toBe(verdict.stop === 'threshold');
    expect([reworded.stop, reworded.rounds.length]).toEqual([verdict.stop, verdict.rounds.length]);
  };
  fc.assert(fc.property(outcomes, rule, holds), { seed: 7 });
});
