import { HttpFailure } from '../../support/fake-model/server.ts';
import { caseIn, livingSuite } from '../../support/living.ts';
import { workload } from '../../support/workload.ts';

const NO_PATCH = { edits: [], steps: [], add: [], remove: [] };

test('a refinement sees the requirements, is reviewed, and leaves every other case identical', async () => {
  const { first, refine, replies } = await livingSuite(workload(2), { options: { review: true } });
  // The personas flag cases that the request did not touch, and the revision even edits one.
  replies.review = (reply) => ({
    ...reply,
    issues: [...reply.issues, { target: 'C9', item: 'titles', text: 'Vague.' }],
  });
  replies.revision = (reply) => ({
    ...reply,
    edits: [...reply.edits, { id: 'TC-001', field: 'title', value: 'Tidied' }],
    remove: [{ id: 'TC-002', reason: 'Weak.' }],
  });
  const { suite, calls } = await refine('add performance tests');
  expect(calls.find(({ kind }) => kind === 'refinement').text).toContain(first.requirements[1].text);
  expect(suite.cases.filter(({ id }) => id !== 'TC-009')).toEqual(first.cases);
  expect(suite.cases[4]).toMatchObject({
    id: 'TC-009',
    type: 'Performance',
    expectedResult: expect.stringMatching(/^In the form/),
  });
  expect(suite).toMatchObject({
    version: 2,
    requirements: first.requirements,
    changes: { kind: 'refine', keptCases: 8 },
  });
  expect(suite.review.sections).toHaveLength(1);
});

test("it changes and retires the engine's cases, and only proposes as much for a person's", async () => {
  const refinement = () => ({
    ...NO_PATCH,
    edits: ['TC-001', 'TC-002', 'TC-005'].map((id) => ({ id, field: 'priority', value: 'P3' })),
    remove: ['TC-003', 'TC-004'].map((id) => ({ id, reason: 'Out of scope.' })),
  });
  const { refine, edit } = await livingSuite(workload(1), { replies: { refinement } });
  await edit(
    { action: 'set-status', id: 'TC-002', status: 'approved' },
    { action: 'change', id: 'TC-004', fields: { title: 'Mine' } },
    { action: 'add', fields: { title: 'Cites nothing' } },
  );
  const { suite } = await refine('trim the suite');
  expect(suite.cases.map(({ status, proposal }) => proposal?.action ?? status)).toEqual([
    'draft',
    'revise',
    'obsolete',
    'retire',
    'revise',
  ]);
  expect(caseIn(suite, 'TC-001').priority).toBe('P3');
  expect(caseIn(suite, 'TC-002')).toMatchObject({
    priority: 'P2',
    proposal: { revised: { priority: 'P3' } },
  });
  expect(suite.dropped).toEqual([]);
});

test('asking twice adds nothing twice', async () => {
  const { refine } = await livingSuite(workload(1));
  await refine('add performance tests');
  const { suite } = await refine('add performance tests');
  expect(suite.cases).toHaveLength(5);
  expect(suite.dropped).toMatchObject([{ kind: 'duplicate', duplicateOf: 'TC-005' }]);
});

test('an empty patch is not reviewed and makes no version', async () => {
  const { refine } = await livingSuite(workload(1), {
    replies: { refinement: () => NO_PATCH },
    options: { review: true },
  });
  const { suite, calls } = await refine('add tests for the moon');
  expect(calls.filter(({ kind }) => kind === 'review')).toEqual([]);
  expect(suite).toMatchObject({ version: 1, changes: { cases: [] } });
});

test('a section that fails makes the refinement partial, and all of them fail it', async () => {
  const failing =
    (pattern) =>
    (_, { text }) => {
      if (pattern.test(text)) {
        throw new HttpFailure(400);
      }
    };
  const { refine, replies, latest } = await livingSuite(workload(20), {
    replies: { refinement: failing(/./) },
  });
  expect((await refine('add smoke tests')).job).toMatchObject({ status: 'failed' });
  expect((await latest()).version).toBe(1);

  replies.refinement = failing(/part 2 of 2/);
  expect((await refine('add smoke tests')).suite).toMatchObject({
    status: 'partial',
    changes: { keptCases: 80 },
  });
  replies.refinement = undefined;
  expect((await refine('add smoke tests')).suite).toMatchObject({ status: 'complete', warnings: [] });
});

test('without a model it is refused, with the reason', async () => {
  const { refine } = await livingSuite(workload(1), { rules: true });
  await expect(refine('add performance tests')).rejects.toThrow(/needs a model/);
});
