import { z } from 'zod';

export const batchFileSchema = z.object({
  /** From the top of the folder, with "/" between its parts. */
  path: z.string(),
  bytes: z.int(),
  /** Changes when the content does: a hash, or an ETag. */
  fingerprint: z.string(),
});
export type BatchFile = z.infer<typeof batchFileSchema>;

/** A folder of specifications, on a disk or in S3. */
export interface BatchFolder {
  projectId: string;
  /** Tells it apart from the project's other folders, from one run to the next. */
  name: string;
  list(): Promise<BatchFile[]>;
  /** Only called for the small files that hold options. */
  read(file: BatchFile): Promise<Uint8Array>;
  /** Copies the file to a blob, where later changes cannot reach it. Throws InputError if it has gone. */
  pin(file: BatchFile, key: string): Promise<void>;
}

const DOCUMENT =
  /\.(pdf|docx?|docm|xls[xm]|[ct]sv|md|markdown|txt|text|rst|adoc|feature|x?html?|ya?ml|json|png|jpe?g|gif|webp|mp4|m4v|mov|webm|mkv|avi)$/i;
/** Settings hold keys, and our own exports are no specification. */
const OURS = /^(testgen\.(config|options)\.\w+|suite\.json|test-cases\.\w+)$/i;

/** Hidden files, Office's lock files, and what systems and tools leave in folders. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx|node_modules)$)/i.test(name);
}

export function isOurs(path: string): boolean {
  return OURS.test(path.split('/').at(-1) ?? '');
}

export function isDocument(path: string): boolean {
  return DOCUMENT.test(path) && !isOurs(path);
}
