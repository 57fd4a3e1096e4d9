const MEGABYTE = 1024 * 1024;

/** The limits that the manual states. Past one, a job is refused before any model call. */
export const LIMITS = {
  sources: 20,
  fileBytes: 100 * MEGABYTE,
  videoBytes: 500 * MEGABYTE,
  pages: 2000,
  requirements: 5000,
  /** What one zipped file (Word, Excel) may expand to. */
  expandedBytes: 500 * MEGABYTE,
} as const;
