import { z } from 'zod';
import { projectParamsSchema } from './common.ts';

export const libraryCaseParamsSchema = projectParamsSchema.extend({ caseId: z.string().max(200) });

export const libraryQuerySchema = z.object({
  search: z.string().max(500).optional().describe('Words, or "quoted phrases", that a case must all hold.'),
  after: z.string().max(200).optional().describe('The "next" of the page before.'),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

export const selectionSchema = z.strictObject({
  cases: z
    .union([z.enum(['approved', 'current']), z.array(z.string()).min(1)])
    .describe('Case ids; or "approved"; or "current", for every case that is a draft or approved.'),
});

export const importedSchema = z
  .object({ added: z.int(), updated: z.int(), unchanged: z.int() })
  .meta({ id: 'Imported' });
export type Imported = z.infer<typeof importedSchema>;
