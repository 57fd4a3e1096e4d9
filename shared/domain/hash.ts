import { createHash } from 'node:crypto';

/** A stable hexadecimal name for a JSON value. */
export function shortHash(value: unknown, length = 12): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);
}
