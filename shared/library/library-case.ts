import { z } from 'zod';
import { shortHash } from '../domain/hash.ts';
import { draftSchema } from '../domain/test-case.ts';

/** The suite case that a library case is a copy of. */
export const originSchema = z.object({ suiteId: z.string().min(1), caseId: z.string().min(1) });
export type Origin = z.infer<typeof originSchema>;

export const libraryCaseSchema = draftSchema.omit({ technique: true, obligationIds: true }).extend({
  /** What it is called where it came from, such as TC-007 or C1042. Unlike `id`, it need not be unique. */
  externalId: z.string().optional(),
  /** Text that has no field of its own here: a description, postconditions, a tool's custom fields. */
  description: z.string(),
  tags: z.array(z.string()),
  origin: originSchema.optional(),
  /** Its origin has been revised or made obsolete since it was copied. */
  stale: z.boolean(),
});
export type LibraryCase = z.infer<typeof libraryCaseSchema>;

const LONGEST_PREFIX = 24;

function idOf(name: string | undefined, identity: unknown): string {
  const prefix = name?.replace(/[^\w-]/g, '').slice(0, LONGEST_PREFIX);
  return `${prefix || 'L'}-${shortHash(identity)}`;
}

export function idOfCopy({ suiteId, caseId }: Origin): string {
  return idOf(caseId, [suiteId, caseId]);
}

/**
 * Ids follow from the case, so that an import is safe to repeat. A copy of a suite's case replaces the earlier
 * copy. Any other case is known by its wording: two tools' ids may collide, and neither case may be lost.
 */
export function libraryIdOf(testCase: Omit<LibraryCase, 'id'>): string {
  if (testCase.origin) {
    return idOfCopy(testCase.origin);
  }
  const { externalId, module, feature, title, description, preconditions, expectedResult, examples } =
    testCase;
  const steps = testCase.steps.map(({ action, data, expected }) => [action, data, expected]);
  const wording = [module, feature, title, description, preconditions, steps, expectedResult, examples];
  return idOf(externalId, [externalId, wording]);
}
