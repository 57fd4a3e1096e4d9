import { z } from 'zod';
import { ConflictError } from '../domain/errors.ts';
import { shortHash } from '../domain/hash.ts';
import { Collection } from '../storage/collection.ts';
import { jobIdFor } from './job-requests.ts';
import type { ProjectRequest } from './route.ts';

function describeFile(_name: string, value: unknown): unknown {
  return value instanceof File ? [value.name, value.size] : value;
}

/** The id for a request's job. A key that comes back with another body is refused, not answered with the wrong job. */
export async function claimJobId(
  request: ProjectRequest & { headers: { 'idempotency-key'?: string }; body: unknown },
): Promise<string> {
  const key = request.headers['idempotency-key'];
  const id = jobIdFor(request, key);
  if (key !== undefined) {
    const asked = shortHash(JSON.stringify(request.body, describeFile), 32);
    const claims = new Collection(request.ports.records, `job#${id}`, z.string());
    if ((await claims.update('request', (first) => first ?? asked)) !== asked) {
      throw new ConflictError('This Idempotency-Key was already used for another request. Choose a new one.');
    }
  }
  return id;
}
