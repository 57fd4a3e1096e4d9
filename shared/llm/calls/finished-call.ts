import { createHash } from 'node:crypto';
import { z } from 'zod';
import { shortHash } from '../../domain/hash.ts';
import { FORMAT_VERSION } from '../../domain/suite.ts';
import { JsonBlob } from '../../storage/json-blob.ts';
import { keys } from '../../storage/keys.ts';
import { CutOffError } from '../ask-in-parts.ts';
import { ledgerOf } from '../budget/ledger.ts';
import type { Answer, Ask } from '../models.ts';
import { jsonSchemaOf } from '../replies/json-schema.ts';
import type { Usable } from '../replies/read-reply.ts';
import type { Slot } from '../slots.ts';
import type { CallContext } from './call-context.ts';

const storedSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  jobId: z.string(),
  /** Absent when the call proved too large and its work was split. */
  answer: z.object({ slotId: z.string(), json: z.unknown(), rejected: z.array(z.string()) }).optional(),
});
type Stored = z.infer<typeof storedSchema>;

/** All that decides a reply. The key is not part of it, so a job goes on where it stopped with a new one. */
function hashOf({ name, role, prompt, schema }: Ask<unknown>, slot: Slot, scope: unknown): string {
  const pictures = (prompt.images ?? []).map(({ bytes }) => createHash('sha256').update(bytes).digest('hex'));
  const model = [slot.vendor, slot.baseUrl, slot.model, slot.params];
  return shortHash(
    [model, name, role, prompt.system, prompt.shared, prompt.request, pictures, jsonSchemaOf(schema), scope],
    40,
  );
}

/** Where the outcome of one call is kept for its project. Failures are not kept, so a later run tries again. */
export class FinishedCall<T> {
  private readonly blob: JsonBlob<Stored>;

  /**
   * @param slot The role's own, whichever answers, so that a stand-in's answer is found again.
   * @param scope Anything else that must be the same for the outcome to count.
   */
  constructor(
    private readonly context: CallContext,
    private readonly ask: Ask<T>,
    slot: Slot,
    scope?: unknown,
  ) {
    const key = keys.call(context.job.projectId, hashOf(ask, slot, scope));
    this.blob = new JsonBlob(context.services.blobs, key, storedSchema);
  }

  /** @throws CutOffError if that is how it ended before. */
  async find(): Promise<Answer<T> | undefined> {
    const { job, services } = this.context;
    const stored = await this.blob.find().catch(undefinedIfDamaged);
    const isOwn = stored?.jobId === job.id;
    if (!stored || (job.options.fresh && !isOwn)) {
      return undefined;
    }
    if (!stored.answer) {
      throw new CutOffError('This call was too large when it was last made.');
    }
    const { slotId, json, rejected } = stored.answer;
    const parsed = this.ask.schema.safeParse(json);
    if (!parsed.success) {
      return undefined;
    }
    if (!isOwn) {
      await ledgerOf(services.records, job).record({
        jobId: job.id,
        usage: (usage) => ({ ...usage, reusedCalls: usage.reusedCalls + 1 }),
      });
    }
    return { value: parsed.data, slotId, rejected };
  }

  keep(slotId: string, { json, rejected }: Usable<T>): Promise<void> {
    return this.write({ slotId, json, rejected });
  }

  /** Asking for less can come to the very same call, whose answer must then stay. */
  async keepAsSplit(): Promise<void> {
    const stored = await this.blob.find().catch(undefinedIfDamaged);
    if (stored?.jobId !== this.context.job.id) {
      await this.write(undefined);
    }
  }

  private write(answer: Stored['answer']): Promise<void> {
    return this.blob.write({ formatVersion: FORMAT_VERSION, jobId: this.context.job.id, answer });
  }
}

/** A file that a power cut left empty costs one call, not the job. */
function undefinedIfDamaged(error: Error): undefined {
  if (error.name === 'SyntaxError' || error.name === 'ZodError') {
    return undefined;
  }
  throw error;
}
