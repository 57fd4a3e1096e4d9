import { z } from 'zod';
import { PICTURE_ROLES, PICTURE_TYPES } from './document.ts';

export const fieldSchema = z.object({ name: z.string(), value: z.string() });
export type Field = z.infer<typeof fieldSchema>;

/** The smallest part of a document that can be cited: a paragraph, a list item, a table row or a picture. */
export const passageSchema = z.object({
  /** Unique in a job, and made from the content, so that edits elsewhere leave it alone. */
  id: z.string(),
  kind: z.enum(['text', 'row', 'code', 'picture']),
  /** The document's own words. For a row, the cell that states the requirement, or else all its cells. */
  text: z.string(),
  /** The requirement id that the document gives this passage, qualified if it collides with another. */
  label: z.string().optional(),
  /** Set on a traceability row or a restatement: the id that it only repeats. It is never a requirement. */
  refersTo: z.string().optional(),
  /** The heading that names its part of the product, where that is not its section's title. */
  module: z.string().optional(),
  /** The headings above it, outermost first. */
  headings: z.array(z.string()),
  page: z.int().optional(),
  seconds: z.number().optional(),
  /** A row's cells under their column names, apart from its id and the cell that states the requirement. */
  fields: z.array(fieldSchema).optional(),
  /** The table that it comes from; rows of one table share the id. */
  table: z.object({ id: z.string(), title: z.string() }).optional(),
  picture: z
    .object({
      role: z.enum(PICTURE_ROLES),
      image: z.object({ key: z.string(), mediaType: z.enum(PICTURE_TYPES) }).optional(),
      unreadable: z.string().optional(),
    })
    .optional(),
});
export type Passage = z.infer<typeof passageSchema>;

export const sectionSchema = z.object({
  id: z.string(),
  file: z.string(),
  /** Its heading. Cases take their module from it. */
  title: z.string(),
  passages: z.array(passageSchema),
});
export type Section = z.infer<typeof sectionSchema>;

/** A passage or requirement as one piece of text, with a row's other cells under their column names. */
export function fullText({ text, fields = [] }: { text: string; fields?: Field[] }): string {
  return [text, ...fields.map(({ name, value }) => `${name}: ${value}`)].join('\n');
}
