import { groupBy } from '../domain/group-by.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Draft } from '../domain/test-case.ts';

type Placeable = Pick<Draft, 'technique' | 'requirementIds'>;

/** A case's place is its first requirement's. Journeys, and cases that cite none, come after them all. */
function placeFinder(requirements: Requirement[]): (testCase: Placeable) => number {
  const places = new Map(requirements.map(({ id }, place) => [id, place]));
  return ({ technique, requirementIds: [first = ''] }) =>
    technique === 'journey' ? places.size : (places.get(first) ?? places.size);
}

export function inRequirementOrder<T extends Placeable>(cases: T[], requirements: Requirement[]): T[] {
  const placeOf = placeFinder(requirements);
  return cases.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Puts each new case after those of its requirement, or of the nearest one before. The others keep their order. */
export function withNewCases<T extends Placeable>(cases: T[], added: T[], requirements: Requirement[]): T[] {
  const placeOf = placeFinder(requirements);
  const lastAt = new Map(cases.map((testCase, index) => [placeOf(testCase), index]));
  const anchors: number[] = [];
  for (let place = 0; place < requirements.length; place++) {
    anchors.push(lastAt.get(place) ?? anchors.at(-1) ?? -1);
  }
  const after = groupBy(
    inRequirementOrder(added, requirements),
    (testCase) => anchors[placeOf(testCase)] ?? cases.length - 1,
  );
  return [
    ...(after.get(-1) ?? []),
    ...cases.flatMap((testCase, index) => [testCase, ...(after.get(index) ?? [])]),
  ];
}
