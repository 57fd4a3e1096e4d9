import { randomUUID } from 'node:crypto';
import type { Job } from '../../domain/job.ts';
import { NO_USAGE, type Usage } from '../../domain/usage.ts';
import type { Records, RecordWrite } from '../../ports.ts';
import { Collection, untilCommitted } from '../../storage/collection.ts';
import { USAGE_ID, usageRecord } from '../spend.ts';
import { type Book, bookSchema, type Claim, type Held, openBook, type Ruling, rule } from './book.ts';

const BOOK_ID = 'book';
const LEASE_MS = 45_000;
const RENEW_EVERY_MS = 10_000;
/** Only another process or the clock makes a call wait this long: our own calls hand their places on at once. */
const LOOK_AGAIN_MS = 250;

export interface Place extends Held {
  isFirstOfPrefix: boolean;
}

/** A change to the book and to a job's usage. Its functions may run again, if another process writes first. */
export interface Entry {
  jobId: string;
  book?: (book: Book) => void;
  usage?: (usage: Usage) => Usage;
}

interface Pending<T> {
  resolve(value: T): void;
  reject(error: unknown): void;
}

type Waiter = Pending<Place | undefined> & { claim: Claim };

const ledgers = new WeakMap<Records, Map<string, Ledger>>();

/** The ledger of a job's budget. Use it at once and do not keep it: an idle one is forgotten. */
export function ledgerOf(records: Records, job: Pick<Job, 'id' | 'budgetId'>): Ledger {
  const id = job.budgetId ?? job.id;
  const open = ledgers.get(records) ?? new Map<string, Ledger>();
  const ledger = open.get(id) ?? new Ledger(records, id, () => open.delete(id));
  ledgers.set(records, open.set(id, ledger));
  return ledger;
}

/**
 * Holds a budget's cost cap and its slots' concurrency across processes, through one record. Calls wait here
 * in order of arrival. Each turn writes, in one commit, all that ended and all that may start since the last.
 */
class Ledger {
  private readonly holderId = randomUUID();
  private readonly books: Collection<Book>;
  private readonly waiters = new Set<Waiter>();
  private readonly places = new Set<Place>();
  private readonly entries: (Entry & Pending<void>)[] = [];
  private isTurning = false;
  private needsTurn = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly records: Records,
    id: string,
    private readonly onIdle: () => void,
  ) {
    this.books = new Collection(records, `budget#${id}`, bookSchema);
  }

  /** Waits for a place. Undefined when the cap leaves too little for the call. */
  take(claim: Claim, signal: AbortSignal): Promise<Place | undefined> {
    return new Promise<Place | undefined>((resolve, reject) => {
      const leave = (): void => {
        this.waiters.delete(waiter);
        signal.removeEventListener('abort', abort);
      };
      const abort = (): void => {
        waiter.reject(signal.reason);
        this.wake();
      };
      const waiter: Waiter = {
        claim,
        resolve: (place) => {
          leave();
          resolve(place);
        },
        reject: (error) => {
          leave();
          reject(error);
        },
      };
      this.waiters.add(waiter);
      signal.addEventListener('abort', abort);
      if (signal.aborted) {
        abort();
      }
      this.wake();
    });
  }

  /** Resolves once the entry is stored, and the place, if one is given, is free. */
  record(entry: Entry, place?: Place): Promise<void> {
    return new Promise((resolve, reject) => {
      if (place) {
        this.places.delete(place);
      }
      this.entries.push({ ...entry, resolve, reject });
      this.wake();
    });
  }

  private wake(): void {
    this.needsTurn = true;
    if (!this.isTurning) {
      this.isTurning = true;
      clearTimeout(this.timer);
      queueMicrotask(() => this.turnUntilQuiet());
    }
  }

  private async turnUntilQuiet(): Promise<void> {
    while (this.needsTurn) {
      this.needsTurn = false;
      await this.turn();
    }
    this.isTurning = false;
    if (this.waiters.size > 0) {
      this.timer = setTimeout(() => this.wake(), LOOK_AGAIN_MS * (0.5 + Math.random()));
    } else if (this.places.size > 0) {
      this.timer = setTimeout(() => this.wake(), RENEW_EVERY_MS).unref();
    } else {
      this.onIdle();
    }
  }

  private async turn(): Promise<void> {
    // Taken together, so that a call's cost is booked in the same commit that frees what it held.
    const entries = this.entries.splice(0);
    const places = [...this.places];
    const waiters = [...this.waiters];
    try {
      const rulings = await untilCommitted(() => this.commit(entries, places, waiters));
      for (const [waiter, ruling] of rulings) {
        this.deliver(waiter, ruling);
      }
      for (const entry of entries) {
        entry.resolve();
      }
    } catch (error) {
      for (const pending of [...entries, ...waiters]) {
        pending.reject(error);
      }
    }
  }

  private deliver(waiter: Waiter, ruling: Ruling): void {
    if (ruling === 'over-cap') {
      waiter.resolve(undefined);
    } else if (ruling !== 'wait' && this.waiters.has(waiter)) {
      const place = { ...heldBy(waiter.claim, ruling.usd), ...ruling };
      this.places.add(place);
      waiter.resolve(place);
    }
  }

  private async commit(
    entries: Entry[],
    places: Place[],
    waiters: Waiter[],
  ): Promise<Map<Waiter, Ruling> | undefined> {
    const { value: stored, revision } = await this.books.getWithRevision(BOOK_ID);
    const now = Date.now();
    const book = openBook(stored, now);
    for (const entry of entries) {
      entry.book?.(book);
    }
    const { [this.holderId]: lease, ...others } = book.holders;
    const theirs = Object.values(others).flatMap((holder) => holder.calls);
    const calls = places.map((place) => heldBy(place, place.usd));
    const rulings = new Map<Waiter, Ruling>();
    for (const waiter of waiters) {
      const ruling = rule(book, [...theirs, ...calls], waiter.claim, now);
      rulings.set(waiter, ruling);
      if (typeof ruling === 'object') {
        calls.push(heldBy(waiter.claim, ruling.usd));
      }
    }
    const isStale = lease !== undefined && lease.expiresAt <= now + LEASE_MS - RENEW_EVERY_MS;
    if (
      entries.length === 0 &&
      !isStale &&
      calls.length === (lease?.calls.length ?? 0) &&
      calls.length === places.length
    ) {
      return rulings;
    }
    book.holders =
      calls.length > 0 ? { ...others, [this.holderId]: { expiresAt: now + LEASE_MS, calls } } : others;
    const writes = [
      this.books.write(BOOK_ID, book, { ifRevision: revision }),
      ...(await this.usageWrites(entries)),
    ];
    return (await this.records.commit(writes)) ? rulings : undefined;
  }

  private usageWrites(entries: Entry[]): Promise<RecordWrite[]> {
    const changes = entries.filter((entry) => entry.usage);
    const writes = [...new Set(changes.map(({ jobId }) => jobId))].map(async (jobId) => {
      const record = usageRecord(this.records, jobId);
      const { value = NO_USAGE, revision } = await record.getWithRevision(USAGE_ID);
      const own = changes.filter((entry) => entry.jobId === jobId);
      const usage = own.reduce((before, entry) => entry.usage?.(before) ?? before, value);
      return record.write(USAGE_ID, usage, { ifRevision: revision });
    });
    return Promise.all(writes);
  }
}

function heldBy({ jobId, attempt, slotId }: Omit<Held, 'usd'>, usd: number): Held {
  return { jobId, attempt, slotId, usd };
}
