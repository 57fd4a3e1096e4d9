import { factsSchema } from '../../shared/domain/facts.ts';
import { draftSchema } from '../../shared/domain/test-case.ts';
import { withFoundLimits } from '../../shared/test-design/obligations.ts';

/** A requirement with the given facts, and the limits that code finds in its text. */
export function requirementOf(text, facts = {}, id = 'R1') {
  const place = { source: { file: 'spec.md' }, passageId: id, module: 'Shop', feature: 'Shop' };
  return withFoundLimits({ id, text, ...place, facts: factsSchema.parse(facts) });
}

/** A sound case, with some of its parts replaced. */
export function draftOf(parts = {}) {
  return draftSchema.parse({
    id: 'C1',
    requirementIds: ['R1'],
    module: 'Shop',
    feature: 'Shop',
    title: 'An order is saved',
    preconditions: 'A buyer is signed in',
    steps: [{ action: 'Submit the order' }],
    expectedResult: 'The order is listed',
    priority: 'P1',
    type: 'Functional',
    automated: 'Yes',
    ...parts,
  });
}
