import { z } from 'zod';
import { caseContentSchema } from './test-case.ts';

/** The case as its editor saw it. If it has moved on since, the edit is a conflict. */
const seen = { id: z.string(), revision: z.int().min(1) };

const fieldsSchema = caseContentSchema
  .extend({
    title: z.string().regex(/\S/, 'a case needs a title'),
    assumptions: z.array(z.string()),
    technique: caseContentSchema.shape.technique.unwrap(),
  })
  .omit({ obligationIds: true })
  .partial();
export type CaseFields = z.infer<typeof fieldsSchema>;

export const editSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('add'), fields: fieldsSchema.required({ title: true }) }),
  z.object({ action: z.literal('change'), ...seen, fields: fieldsSchema }),
  z.object({ action: z.literal('delete'), ...seen }),
  /** Approves a case, takes the approval back or retires it. Any proposal beside it is dismissed. */
  z.object({ action: z.literal('set-status'), ...seen, status: z.enum(['draft', 'approved', 'obsolete']) }),
  z.object({ action: z.literal('accept-proposal'), ...seen }),
  z.object({ action: z.literal('reject-proposal'), ...seen }),
  /** Brings back a deleted case under its own id, or a filtered-out draft (FO-001) as a case with a new one. */
  z.object({ action: z.literal('restore'), id: z.string() }),
]);
export type Edit = z.infer<typeof editSchema>;
