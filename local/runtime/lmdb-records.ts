import { open, type RootDatabase } from 'lmdb';
import type { RecordKey, RecordQuery, Records, RecordWrite, StoredRecord } from '../../shared/ports.ts';
import { explainIfDiskFull } from './disk-full.ts';

type Entry = Omit<StoredRecord, 'id'>;
type Key = [partition: string, id: string];

// These sort before and after every id.
const FIRST_ID = '';
const LAST_ID = '\u{10ffff}';

/** LMDB gives the reason for a failed commit as a second rejected promise. */
async function causeOf(error: unknown): Promise<unknown> {
  const hasCause = error instanceof Error && 'commitError' in error;
  return hasCause ? Promise.resolve(error.commitError).catch((cause) => cause) : error;
}

/** Records in LMDB, whose transactions also hold between processes that share the folder. */
export class LmdbRecords implements Records {
  private readonly db: RootDatabase<Entry, Key>;
  private lastCommitFailed = false;

  constructor(private readonly path: string) {
    // Batching by event turn makes a promise that nobody can catch, so a failed commit would end the process.
    this.db = open({ path, encoding: 'json', noSubdir: false, eventTurnBatching: false });
  }

  async get({ partition, id }: RecordKey): Promise<StoredRecord | undefined> {
    // A read transaction is a snapshot, which would hide what another process has just written.
    this.db.resetReadTxn();
    const entry = this.db.get([partition, id]);
    return entry && { id, ...entry };
  }

  async list(partition: string, { after, limit, descending }: RecordQuery = {}): Promise<StoredRecord[]> {
    this.db.resetReadTxn();
    const [from, to] = descending ? [LAST_ID, FIRST_ID] : [FIRST_ID, LAST_ID];
    const range = this.db.getRange({
      start: [partition, after ?? from],
      end: [partition, to],
      exclusiveStart: after !== undefined,
      reverse: descending,
      limit,
    });
    return Array.from(range, ({ key, value }) => ({ id: key[1], ...value }));
  }

  async commit(writes: RecordWrite[]): Promise<boolean> {
    try {
      const committed = await this.db.transaction(() => this.apply(writes));
      this.lastCommitFailed = false;
      return committed;
    } catch (error) {
      this.lastCommitFailed = true;
      throw explainIfDiskFull(await causeOf(error), this.path);
    }
  }

  async close(): Promise<void> {
    // LMDB would wait for ever for a failed commit to reach the disk.
    if (!this.lastCommitFailed) {
      await this.db.close();
    }
  }

  private apply(writes: RecordWrite[]): boolean {
    if (!writes.every((write) => this.conditionHolds(write))) {
      return false;
    }
    for (const { key, value, ifRevision = 0, expiresAt } of writes) {
      if (value === undefined) {
        this.db.removeSync([key.partition, key.id]);
      } else {
        this.db.putSync([key.partition, key.id], { value, revision: ifRevision + 1, expiresAt });
      }
    }
    return true;
  }

  private conditionHolds({ key, ifRevision }: RecordWrite): boolean {
    return ifRevision === undefined || ifRevision === (this.db.get([key.partition, key.id])?.revision ?? 0);
  }
}
