import { z } from 'zod';

export const LOCK_FILE = new URL('packages.lock.json', import.meta.url);

/** The conda-forge packages that hold ffmpeg and the libraries that it loads. */
export const lockSchema = z.array(
  z.object({
    archive: z.string().endsWith('.conda'),
    sha256: z.string().length(64),
    license: z.string(),
    /** From a file's path in the layer to its path in the package. */
    files: z.record(z.string(), z.string()),
  }),
);
export type Lock = z.infer<typeof lockSchema>;
