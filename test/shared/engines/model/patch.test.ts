import fc from 'fast-check';
import { draftSchema } from '../../../../shared/domain/test-case.ts';
import { applyPatches } from '../../../../shared/engines/model/patch.ts';

const draft = (id) =>
  draftSchema.parse({
    id,
    requirementIds: ['R1'],
    module: 'M',
    feature: 'F',
    title: `Title ${id}`,
    preconditions: 'Signed in',
    steps: [{ action: 'Save' }],
    expectedResult: 'Saved',
    priority: 'P1',
    type: 'Functional',
    automated: 'Yes',
  });

const id = fc.integer({ min: 1, max: 12 }).map((number) => `C${number}`);
const field = fc.constantFrom('title', 'pre', 'result', 'assumes', 'priority', 'type', 'auto');
const { id: _, ...newDraft } = draft('new');
const patch = fc.record({
  edits: fc.array(fc.record({ id, field, value: fc.oneof(fc.string(), fc.constant('p0')) })),
  steps: fc.array(fc.record({ id, steps: fc.constant([{ do: 'Type', data: '5', expect: '' }]) }), {
    maxLength: 2,
  }),
  add: fc.array(fc.constant(newDraft), { maxLength: 2 }),
  remove: fc.array(fc.record({ id, reason: fc.constant('Repeats another.') }), { maxLength: 3 }),
});

test('patches lose no case, reuse no id, and touch only what they name', () => {
  const start = {
    drafts: ['C1', 'C2', 'C3', 'C4', 'C5'].map(draft),
    changed: [],
    dropped: [],
    gaps: [],
    warnings: [],
  };
  const holds = (rounds) => {
    let before = start;
    for (const patches of rounds) {
      const after = applyPatches(before, patches);
      const ids = [...after.drafts, ...after.dropped.map((entry) => entry.draft)].map((entry) => entry.id);
      const added = patches.flatMap(({ add }) => add).length;
      expect(new Set(ids).size).toBe(before.drafts.length + before.dropped.length + added);
      for (const entry of after.drafts) {
        expect(draftSchema.safeParse(entry).success).toBe(true);
        const earlier = before.drafts.find((candidate) => candidate.id === entry.id);
        expect(JSON.stringify(earlier) !== JSON.stringify(entry)).toBe(after.changed.includes(entry.id));
      }
      const named = JSON.stringify(patches);
      for (const untouched of before.drafts.filter((entry) => !named.includes(`"${entry.id}"`))) {
        expect(after.drafts).toContain(untouched);
      }
      before = after;
    }
  };
  fc.assert(fc.property(fc.array(fc.array(patch, { maxLength: 2 }), { maxLength: 3 }), holds), { seed: 11 });
});
