import { blobsContract, recordsContract } from '../../support/store-contracts.ts';
import { temporaryStores } from '../../support/stores.ts';

const { blobs, records } = temporaryStores();

describe('file blobs', () => {
  blobsContract(() => blobs);

  test('refuses a key that leaves its folder', async () => {
    await expect(blobs.put('a/../../b', Buffer.from('x'))).rejects.toThrow('not a valid storage key');
  });
});

describe('LMDB records', () => recordsContract(() => records));
