import { z } from 'zod';
import { shortHash } from '../../domain/hash.ts';
import { jobOptionsSchema } from '../../domain/options.ts';
import { FORMAT_VERSION } from '../../domain/suite.ts';
import type { Stores } from '../../ports.ts';
import { Collection } from '../../storage/collection.ts';
import { JsonBlob } from '../../storage/json-blob.ts';
import { keys } from '../../storage/keys.ts';
import { type BatchFolder, batchFileSchema } from './batch-folder.ts';

const taskSchema = z.object({
  file: batchFileSchema,
  jobId: z.string(),
  suiteId: z.string(),
  options: jobOptionsSchema,
  /** Of the file together with its options. */
  signature: z.string(),
  isNew: z.boolean(),
});
export type Task = z.infer<typeof taskSchema>;

const passedOverSchema = z.object({
  path: z.string(),
  outcome: z.enum(['unchanged', 'skipped', 'refused']),
  reason: z.string().optional(),
  exportPrefix: z.string().optional(),
});
export type PassedOver = z.infer<typeof passedOverSchema>;

const planSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  tasks: z.array(taskSchema),
  passedOver: z.array(passedOverSchema),
});
export type Plan = z.infer<typeof planSchema>;

const batchSchema = z.object({
  id: z.string(),
  startedAt: z.iso.datetime(),
  /** How many of the plan's tasks have been taken up. */
  taken: z.int(),
  /** The jobs that are under way. */
  running: z.array(z.string()),
  endedAt: z.iso.datetime().optional(),
});
export type Batch = z.infer<typeof batchSchema>;

/** The latest job on a document, or why it got none. */
const historySchema = z.object({ signature: z.string(), jobId: z.string(), refusal: z.string().optional() });
type History = z.infer<typeof historySchema>;

/** What is remembered of one folder between runs. */
export class BatchStore {
  private readonly name: string;
  private readonly batches: Collection<Batch>;
  private readonly histories: Collection<History>;

  constructor(
    private readonly stores: Stores,
    private readonly folder: BatchFolder,
  ) {
    this.name = shortHash(folder.name, 16);
    this.batches = new Collection(stores.records, `batch#${folder.projectId}`, batchSchema);
    this.histories = new Collection(stores.records, `batch#${folder.projectId}#${this.name}`, historySchema);
  }

  latest(): Promise<{ value?: Batch; revision: number }> {
    return this.batches.getWithRevision(this.name);
  }

  save(batch: Batch, ifRevision: number): Promise<boolean> {
    return this.batches.put(this.name, batch, { ifRevision });
  }

  plan(batchId: string): JsonBlob<Plan> {
    const key = keys.batchPlan({ id: batchId, projectId: this.folder.projectId });
    return new JsonBlob(this.stores.blobs, key, planSchema);
  }

  historyOf(path: string): Promise<History | undefined> {
    return this.histories.get(shortHash(path, 32));
  }

  async remember({ file, signature, jobId }: Task, refusal?: string): Promise<void> {
    await this.histories.update(shortHash(file.path, 32), () => ({ signature, jobId, refusal }));
  }

  /** Why this very task got no job, if it was refused. */
  async refusalOf({ file, jobId }: Task): Promise<string | undefined> {
    const history = await this.historyOf(file.path);
    return history?.jobId === jobId ? history.refusal : undefined;
  }
}
