import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Collection } from '../../shared/storage/collection.ts';
import { blobsContract, recordsContract } from '../support/store-contracts.ts';
import { blobs, launcher, records } from './support/deployment.ts';

describe('S3 blobs', () => {
  blobsContract(() => blobs);

  test("does not list the console's folders as blobs", async () => {
    const root = `${randomUUID()}/`;
    await blobs.put(`${root}folder/`, new Uint8Array());
    expect(await blobs.list(root)).toEqual([]);
  });
});

describe('DynamoDB records', () => {
  recordsContract(() => records);

  test('lists past the 1 MB that one query returns', async () => {
    const partition = randomUUID();
    const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
    await records.commit(ids.map((id) => ({ key: { partition, id }, value: 'x'.repeat(300_000) })));
    expect((await records.list(partition)).map(({ id }) => id)).toEqual(ids);
    expect(await records.list(partition, { limit: 5 })).toHaveLength(5);
  });

  test('loses no update among rival writers', async () => {
    const counters = new Collection(records, randomUUID(), z.int());
    await Promise.all(Array.from({ length: 12 }, () => counters.update('n', (value = 0) => value + 1)));
    expect(await counters.get('n')).toBe(12);
  });
});

test('stopping a job that never started does nothing', async () => {
  await expect(launcher.stop({ id: randomUUID(), attempt: 1 })).resolves.toBeUndefined();
});
