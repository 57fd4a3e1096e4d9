import { z } from 'zod';

const wordingSchema = z.object({ id: z.string(), text: z.string() });

/** `changed` is reworded. `renumbered` and `moved` keep their wording, and so their cases. */
export const requirementChangeSchema = z.object({
  change: z.enum(['new', 'changed', 'removed', 'renumbered', 'moved']),
  before: wordingSchema.optional(),
  after: wordingSchema.optional(),
  caseIds: z.array(z.string()),
});
export type RequirementChange = z.infer<typeof requirementChangeSchema>;

export const caseChangeSchema = z.object({
  id: z.string(),
  title: z.string(),
  change: z.enum(['new', 'changed', 'obsolete', 'needs-review']),
});
export type CaseChange = z.infer<typeof caseChangeSchema>;

/** A definition, table row or requirement that changed, with the untouched cases that lean on it. */
export const affectedSchema = z.object({
  before: z.string().optional(),
  after: z.string().optional(),
  requirementIds: z.array(z.string()),
  caseIds: z.array(z.string()),
});
export type Affected = z.infer<typeof affectedSchema>;

/** What the latest update or refinement did. A case that it does not list was kept. */
export const changesSchema = z.object({
  kind: z.enum(['update', 'refine']),
  fromVersion: z.int(),
  toVersion: z.int(),
  instructions: z.string().optional(),
  requirements: z.array(requirementChangeSchema),
  cases: z.array(caseChangeSchema),
  keptCases: z.int(),
  affected: z.array(affectedSchema),
});
export type Changes = z.infer<typeof changesSchema>;

export function countCaseChanges({ cases }: Changes): Record<CaseChange['change'], number> {
  const counts = { new: 0, changed: 0, obsolete: 0, 'needs-review': 0 };
  for (const { change } of cases) {
    counts[change]++;
  }
  return counts;
}
