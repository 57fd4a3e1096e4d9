import {
  type AttributeValue,
  type DynamoDBClient,
  GetItemCommand,
  paginateQuery,
  TransactionCanceledException,
  type TransactWriteItem,
  TransactWriteItemsCommand,
} from '@aws-sdk/client-dynamodb';
import type { RecordKey, RecordQuery, Records, RecordWrite, StoredRecord } from '../../shared/ports.ts';
import { untilCommitted } from '../../shared/storage/collection.ts';

type Item = Record<string, AttributeValue>;

/** Why DynamoDB cancels a transaction that may go through next time. The SDK retries none of these. */
const PASSING_REASONS = new Set(['TransactionConflict', 'ThrottlingError', 'ProvisionedThroughputExceeded']);

function keyOf({ partition, id }: RecordKey): Item {
  return { pk: { S: partition }, sk: { S: id } };
}

function itemOf({ key, value, ifRevision = 0, expiresAt }: RecordWrite): Item {
  return {
    ...keyOf(key),
    json: { S: JSON.stringify(value) },
    revision: { N: String(ifRevision + 1) },
    ...(expiresAt !== undefined && { expiresAt: { N: String(expiresAt) } }),
  };
}

function recordOf({ sk, json, revision, expiresAt }: Item): StoredRecord {
  return {
    id: String(sk?.S),
    value: JSON.parse(String(json?.S)),
    revision: Number(revision?.N),
    ...(expiresAt && { expiresAt: Number(expiresAt.N) }),
  };
}

function conditionOf({ ifRevision }: RecordWrite): Partial<TransactWriteItem['ConditionCheck']> {
  if (ifRevision === undefined) {
    return {};
  }
  if (ifRevision === 0) {
    return { ConditionExpression: 'attribute_not_exists(pk)' };
  }
  return {
    ConditionExpression: 'revision = :revision',
    ExpressionAttributeValues: { ':revision': { N: String(ifRevision) } },
  };
}

export class DynamoRecords implements Records {
  constructor(
    private readonly client: DynamoDBClient,
    private readonly table: string,
  ) {}

  async get(key: RecordKey): Promise<StoredRecord | undefined> {
    const get = new GetItemCommand({ TableName: this.table, Key: keyOf(key), ConsistentRead: true });
    const { Item } = await this.client.send(get);
    return Item && recordOf(Item);
  }

  async list(partition: string, { after, limit, descending }: RecordQuery = {}): Promise<StoredRecord[]> {
    const pastCursor = after ? ` AND sk ${descending ? '<' : '>'} :after` : '';
    const pages = paginateQuery(
      { client: this.client, pageSize: limit },
      {
        TableName: this.table,
        KeyConditionExpression: `pk = :partition${pastCursor}`,
        ExpressionAttributeValues: {
          ':partition': { S: partition },
          ...(after && { ':after': { S: after } }),
        },
        ScanIndexForward: !descending,
        ConsistentRead: true,
      },
    );
    const found: StoredRecord[] = [];
    for await (const { Items = [] } of pages) {
      found.push(...Items.map(recordOf));
      if (limit !== undefined && found.length >= limit) {
        break;
      }
    }
    return found.slice(0, limit);
  }

  /**
   * Even one write goes as a transaction, for its idempotency token: when the SDK resends a plain
   * conditional write whose reply was lost, it fails against itself and the caller applies it twice.
   */
  async commit(writes: RecordWrite[]): Promise<boolean> {
    const TransactItems = writes.map((write) => this.actionOf(write));
    return writes.length === 0 || untilCommitted(() => this.transact(TransactItems));
  }

  /** Undefined when it is worth trying again. */
  private async transact(TransactItems: TransactWriteItem[]): Promise<boolean | undefined> {
    try {
      await this.client.send(new TransactWriteItemsCommand({ TransactItems }));
      return true;
    } catch (error) {
      const reasons = error instanceof TransactionCanceledException ? (error.CancellationReasons ?? []) : [];
      if (reasons.some(({ Code }) => Code === 'ConditionalCheckFailed')) {
        return false;
      }
      if (reasons.some(({ Code = '' }) => PASSING_REASONS.has(Code))) {
        return undefined;
      }
      throw error;
    }
  }

  private actionOf(write: RecordWrite): TransactWriteItem {
    const target = { ...conditionOf(write), TableName: this.table };
    return write.value === undefined
      ? { Delete: { ...target, Key: keyOf(write.key) } }
      : { Put: { ...target, Item: itemOf(write) } };
  }
}
