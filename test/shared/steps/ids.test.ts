import { screenImage } from '../../support/fixtures/screen.ts';
import { livingSuite } from '../../support/living.ts';
import { workload } from '../../support/workload.ts';

test('requirements that a picture gives one id are told apart, and one that it repeats is kept once', async () => {
  const statements = ['lend tools', 'take tools back', 'lend tools'].map((action) => ({
    id: 'FR-1',
    text: `The system shall ${action}.`,
  }));
  const pictures = () => ({ pictures: [{ number: 1, legible: true, statements }] });
  const { first } = await livingSuite(
    { 'screen.png': await screenImage(['Tools']) },
    { replies: { pictures } },
  );
  expect(first.requirements.map(({ id, text }) => [id, text])).toEqual([
    ['FR-1', 'The system shall lend tools.'],
    ['FR-1~2', 'The system shall take tools back.'],
  ]);
  expect(new Set(first.cases.flatMap(({ requirementIds }) => requirementIds))).toEqual(
    new Set(['FR-1', 'FR-1~2']),
  );
});

test('an issue with a draft that only a discarded round had goes to its requirement', async () => {
  let drafted;
  const replies = {
    cases: (reply) => {
      drafted = reply.cases[0];
    },
    revision: (reply) => ({ ...reply, add: [{ ...drafted, title: 'Added late' }] }),
    review: (reply, { text }) => {
      const scores = Object.fromEntries(Object.keys(reply.scores).map((item) => [item, 1]));
      const worse = { ...reply, scores, issues: [{ target: 'C5', item: 'titles', text: 'Vague.' }] };
      return text.includes('Added late') ? worse : reply;
    },
  };
  const { first } = await livingSuite(workload(1), { replies, options: { review: true, maxRounds: 2 } });
  const [{ keptRound, rounds }] = first.review.sections;
  expect(keptRound).toBe(1);
  expect(rounds[1].reviews[0].issues).toEqual([
    { target: 'REQ-001', item: 'titles', text: '“Added late”: Vague.' },
  ]);
  expect(JSON.stringify(first.review)).not.toMatch(/"(\d+:)?C\d+"/);
});
