import { countSuite } from '../../../shared/domain/coverage.ts';
import { HttpFailure } from '../../support/fake-model/server.ts';
import { fakeModel, runPipeline, temporaryRuntime } from '../../support/pipeline.ts';
import { workload } from '../../support/workload.ts';

const roundOf = (call) => Number(/Give your review for round (\d+)/.exec(call.text)[1]);
const personaOf = (call) => /You are the (\w+ Manager)/.exec(call.text)[1];

/** Answers reviews with `review(call, scripted)`, and everything else as scripted. */
async function run(review, options = {}, requirements = 3) {
  const model = await fakeModel({
    answer: (call, scripted) => (call.kind === 'review' ? review(call, scripted) : scripted),
  });
  const runtime = temporaryRuntime({ models: [model.slot()] });
  const outcome = await runPipeline(runtime, workload(requirements), options);
  return { ...outcome, model, section: outcome.suite.review.sections[0] };
}

function scoring(scripted, points, issues) {
  const scores = Object.fromEntries(Object.keys(scripted.scores).map((item) => [item, points]));
  return { ...scripted, scores, issues };
}

const issue = (target, text = 'Be exact.') => ({ target, item: 'titles', text });

describe.each(['openai', 'anthropic'])('over the %s protocol', (vendor) => {
  test('50 requirements give 200 cases, each reviewed in full by all three personas at once', async () => {
    const model = await fakeModel({ speed: 40 });
    const { job, suite } = await runPipeline(
      temporaryRuntime({ models: [model.slot({ vendor })] }),
      workload(50),
    );

    expect(job.status).toBe('complete');
    expect(countSuite(suite)).toMatchObject({ generated: 200, ready: 200, covered: 50 });
    expect(suite.review).toMatchObject({ score: 93, passed: true });
    expect(suite.review.rounds.map(({ score }) => score)).toEqual([78, 86, 93]);
    expect(suite.usage.calls).toBe(model.calls.length);

    const firstReviews = model.calls.filter((call) => call.kind === 'review' && roundOf(call) === 1);
    for (const { title, steps } of suite.cases) {
      const seenBy = firstReviews.filter(
        ({ text }) => text.includes(title) && text.includes(steps[1].action),
      );
      expect(seenBy.map(personaOf).sort()).toEqual(['Dev Manager', 'Product Manager', 'Test Manager']);
    }
  });
});

test('the three reviews of a round overlap', async () => {
  // No review is answered until all three have been asked for, so reviews in turn would never end.
  const waiting = [];
  const model = await fakeModel({
    answer: async (call, scripted) => {
      if (call.kind === 'review') {
        await new Promise((release) => waiting.push(release) === 3 && waiting.forEach((go) => void go()));
      }
      return scripted;
    },
  });
  const models = ['a', 'b', 'c'].map((id) => model.slot({ id }));
  const { suite } = await runPipeline(temporaryRuntime({ models }), workload(2), { maxRounds: 1 });
  expect(suite.review.sections[0].rounds[0].reviews.map(({ slotId }) => slotId)).toEqual(['a', 'b', 'c']);
});

describe('the review stops', () => {
  test('at the threshold', async () => {
    const { section } = await run((_, scripted) => scripted, { threshold: 85 });
    expect(section).toMatchObject({ stop: 'threshold', keptRound: 2, score: 86, passed: true });
  });

  test('when a round only rewords an issue', async () => {
    const { section, suite } = await run((call, scripted) =>
      scoring(scripted, 4, [issue('C1', `Wording ${roundOf(call)}`)]),
    );
    expect(section).toMatchObject({ stop: 'no-new-issues', passed: false });
    expect(section.rounds).toHaveLength(2);
    expect(suite.review).toMatchObject({ score: 48, passed: false });
  });

  test('at the last round, when the same words keep naming new cases', async () => {
    const { section } = await run((call, scripted) => scoring(scripted, 4, [issue(`C${roundOf(call)}`)]), {
      maxRounds: 4,
    });
    expect(section.stop).toBe('max-rounds');
    expect(section.rounds).toHaveLength(4);
  });
});

test('the best round is kept, not the last', async () => {
  const points = [3, 5, 2];
  const { section, suite } = await run(
    (call, scripted) => scoring(scripted, points[roundOf(call) - 1], [issue(`C${roundOf(call)}`)]),
    { maxRounds: 3 },
  );
  expect(section).toMatchObject({ keptRound: 2, score: 60 });
  const revised = suite.cases.filter(({ expectedResult }) => expectedResult.startsWith('In the form'));
  expect(revised.map(({ id }) => id)).toEqual(['TC-001']);
  expect(section.rounds[0].reviews[0].issues[0].target).toBe('TC-001');
});

test('a later round shows revised cases in full, the rest by title, and the earlier scores', async () => {
  const { model } = await run((_, scripted) => scripted);
  const { text } = model.calls.find((call) => call.kind === 'review' && roundOf(call) === 2);
  expect(text.match(/^ result: /gm)).toHaveLength(2);
  expect(text.match(/^ result: In the form/gm)).toHaveLength(2);
  expect(text).toContain('[C2] The Accounts delivery address is accepted at exactly 21 characters\n');
  expect(text).toContain('Your last scores: happyPaths 8');
});

test('an item that does not apply is left out of the total', async () => {
  const { suite } = await run((_, scripted) => ({
    issues: [],
    notApplicable: ['permissions', 'injection', 'errorHandling'].map((item) => ({
      item,
      reason: 'No such surface.',
    })),
    scores: { ...scripted.scores, permissions: 0, injection: 0, errorHandling: 0 },
  }));
  expect(suite.review.score).toBe(77.6);
  expect(suite.review.dimensions.security).toBeUndefined();
});

test('a missing review is named, and no score is made up for it', async () => {
  const { suite } = await run((call, scripted) =>
    personaOf(call) === 'Dev Manager' ? 'no JSON here' : scripted,
  );
  expect(suite).toMatchObject({ status: 'partial', review: { score: 93, passed: false } });
  expect(suite.review.personas.dev_manager).toBeUndefined();
  expect(suite.warnings[0].message).toContain("lacks the Dev Manager's review");
});

test('with no review at all, the drafts are delivered unscored', async () => {
  const { suite } = await run(() => {
    throw new HttpFailure(400);
  });
  expect(suite).toMatchObject({ status: 'partial', review: { score: null, passed: false } });
  expect(suite.cases).toHaveLength(12);
});

test('with review off, no persona is called', async () => {
  const { suite, model } = await run((_, scripted) => scripted, { review: false });
  expect(suite).toMatchObject({ status: 'complete', review: { score: null } });
  expect(model.calls.filter(({ kind }) => kind === 'review')).toEqual([]);
});

test('an issue that several cases share is held against each, and each is revised', async () => {
  const shared = { ...issue('C1'), also: ['c3', 'C99'] };
  const { section, suite } = await run((call, scripted) =>
    roundOf(call) === 1 ? scoring(scripted, 3, [shared]) : scoring(scripted, 5, []),
  );
  expect(section.rounds[0].reviews[0].issues.map(({ target }) => target)).toEqual(['TC-001', 'TC-003']);
  const revised = suite.cases.filter(({ expectedResult }) => expectedResult.startsWith('In the form'));
  expect(revised.map(({ id }) => id)).toEqual(['TC-001', 'TC-003']);
});
