import type { z } from 'zod';
import { NotFoundError } from '../domain/errors.ts';
import type { Blobs } from '../ports.ts';

/** A JSON value of a known shape, at a known key. */
export class JsonBlob<T> {
  constructor(
    private readonly blobs: Blobs,
    readonly key: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  async find(): Promise<T | undefined> {
    const bytes = await this.blobs.get(this.key);
    return bytes && this.schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  }

  async read(): Promise<T> {
    const value = await this.find();
    if (value === undefined) {
      throw new NotFoundError(`Nothing is stored at ${this.key}.`);
    }
    return value;
  }

  write(value: T): Promise<void> {
    return this.blobs.put(this.key, Buffer.from(JSON.stringify(value)), { contentType: 'application/json' });
  }

  /** The stored value, or else the one that `make` gives. This is what lets a step run twice. */
  async readOrMake(make: () => Promise<T>): Promise<T> {
    const stored = await this.find();
    if (stored !== undefined) {
      return stored;
    }
    const made = await make();
    await this.write(made);
    return made;
  }
}
