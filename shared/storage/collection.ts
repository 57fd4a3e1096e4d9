import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { ConflictError } from '../domain/errors.ts';
import { FORMAT_VERSION } from '../domain/suite.ts';
import type { RecordQuery, Records, RecordWrite } from '../ports.ts';

const MAX_TRIES = 60;
const MAX_PAUSE_MS = 250;

const envelopeSchema = z.object({ formatVersion: z.literal(FORMAT_VERSION), data: z.unknown() });

type WriteOptions = Pick<RecordWrite, 'ifRevision' | 'expiresAt'>;

/** One partition of the record store, whose values share a schema and carry the format version. */
export class Collection<T> {
  constructor(
    private readonly records: Records,
    private readonly partition: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  async get(id: string): Promise<T | undefined> {
    return (await this.getWithRevision(id)).value;
  }

  /** The revision is 0 when there is no such record. */
  async getWithRevision(id: string): Promise<{ value?: T; revision: number }> {
    const record = await this.records.get({ partition: this.partition, id });
    return record ? { value: this.open(record.value), revision: record.revision } : { revision: 0 };
  }

  async list(query?: RecordQuery): Promise<T[]> {
    const found = await this.records.list(this.partition, query);
    return found.map((record) => this.open(record.value));
  }

  /** A write to pass to `Records.commit` beside others. An undefined value deletes. */
  write(id: string, value: T | undefined, options: WriteOptions = {}): RecordWrite {
    const envelope = value === undefined ? undefined : { formatVersion: FORMAT_VERSION, data: value };
    return { key: { partition: this.partition, id }, value: envelope, ...options };
  }

  put(id: string, value: T | undefined, options?: WriteOptions): Promise<boolean> {
    return this.records.commit([this.write(id, value, options)]);
  }

  /** Applies `change` to the current value, again if someone else wrote first. */
  update(id: string, change: (current: T | undefined) => T, expiresAt?: number): Promise<T> {
    return untilCommitted(async () => {
      const { value, revision } = await this.getWithRevision(id);
      const next = change(value);
      return (await this.put(id, next, { ifRevision: revision, expiresAt })) ? next : undefined;
    });
  }

  private open(stored: unknown): T {
    return this.schema.parse(envelopeSchema.parse(stored).data);
  }
}

/** Repeats a read-then-commit that returns undefined when it loses a race. */
export async function untilCommitted<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const result = await attempt();
    if (result !== undefined) {
      return result;
    }
    await sleep(Math.random() * Math.min(2 ** tries, MAX_PAUSE_MS));
  }
  throw new ConflictError('Too many writers are changing the same record. Try again.');
}
