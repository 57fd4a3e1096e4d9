import type { JobOptions } from '../../domain/options.ts';
import type { Models } from '../../llm/models.ts';
import type { Blobs } from '../../ports.ts';

export interface ModelContext {
  models: Models;
  options: JobOptions;
  /** Where the pictures are. */
  blobs: Blobs;
}
