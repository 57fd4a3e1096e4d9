import { z } from 'zod';
import { failureOf } from '../../domain/errors.ts';
import { type JobOptions, jobOptionsSchema } from '../../domain/options.ts';
import type { BatchFile, BatchFolder } from './batch-folder.ts';

const OPTIONS_FILE = /(?<=^|\/)testgen\.options\.(json|ya?ml)$/i;
const MAX_BYTES = 64 * 1024;

const { style, stage, language, focus, review, formats } = jobOptionsSchema.shape;

function anyCase<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), schema);
}

/** The cost cap is not among these: whoever may put a file in a folder may not raise it. */
const folderOptionsSchema = z
  .strictObject({
    style: anyCase(style),
    stage: anyCase(stage),
    language: anyCase(language),
    focus,
    review,
    formats: z.array(anyCase(formats.element)),
  })
  .partial();

export interface FolderOptions {
  options: Partial<JobOptions>;
  /** Why an options file on the way to the document cannot be used. */
  fault?: string;
}

async function readOptions(folder: BatchFolder, file: BatchFile): Promise<FolderOptions> {
  const refuse = (cause: string): FolderOptions => ({ options: {}, fault: `${file.path} ${cause}` });
  if (file.bytes > MAX_BYTES) {
    return refuse('is too large to be a list of options.');
  }
  const [{ parse }, { decodeText }] = await Promise.all([
    import('yaml'),
    import('../../documents/decode-text.ts'),
  ]);
  const text = decodeText(await folder.read(file));
  let written: unknown;
  try {
    written = parse(text, { logLevel: 'error' }) ?? {};
  } catch (error) {
    return refuse(`cannot be read: ${failureOf(error).message.split('\n')[0]}`);
  }
  const parsed = folderOptionsSchema.safeParse(written);
  const issues = parsed.error?.issues.map(({ path, message }) => [...path, message].join(': '));
  return parsed.success ? { options: parsed.data } : refuse(`is not valid. ${issues?.join('; ')}.`);
}

/** Gives each path the options of the folders above it, the nearest last. */
export async function folderOptionsOf(
  folder: BatchFolder,
  files: BatchFile[],
): Promise<(path: string) => FolderOptions> {
  const levels: (FolderOptions & { prefix: string })[] = [];
  for (const file of files.filter(({ path }) => OPTIONS_FILE.test(path))) {
    levels.push({ prefix: file.path.replace(OPTIONS_FILE, ''), ...(await readOptions(folder, file)) });
  }
  levels.sort((a, b) => a.prefix.length - b.prefix.length);
  return (path) => {
    const above = levels.filter(({ prefix }) => path.startsWith(prefix));
    return {
      options: Object.assign({}, ...above.map(({ options }) => options)),
      fault: above.find(({ fault }) => fault)?.fault,
    };
  };
}
