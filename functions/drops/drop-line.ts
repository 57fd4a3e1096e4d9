import { z } from 'zod';
import { sourceSchema } from '../../shared/domain/document.ts';
import { type Failure, failureOf, InputError } from '../../shared/domain/errors.ts';
import { shortHash } from '../../shared/domain/hash.ts';
import { hasEnded, type Job } from '../../shared/domain/job.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import { submitJob } from '../../shared/jobs/submit-job.ts';
import type { JobServices } from '../../shared/ports.ts';
import { Collection } from '../../shared/storage/collection.ts';
import { findJob } from '../../shared/storage/job-store.ts';
import { projectOfFolder } from '../../shared/storage/project-store.ts';
import {
  type DropRef,
  dropOfPrefix,
  exportPrefixOf,
  leaveReason,
  markLatest,
  reasonKey,
} from './exports-folder.ts';

export interface DropHost extends Omit<JobServices, 'settings'> {
  /** Asked only to start a job, so that invalid settings refuse one drop and hold up no line. */
  loadSettings(): Promise<Settings>;
  onRefused(error: unknown): void;
  deleteBlob(key: string): Promise<void>;
}

const entrySchema = z.object({
  path: z.string(),
  version: z.string(),
  sequence: z.string(),
  jobId: z.string(),
  projectId: z.string(),
  source: sourceSchema,
});
type Entry = z.infer<typeof entrySchema>;

const lineSchema = z.object({
  suiteId: z.string(),
  /** The sequence of the last drop that was given its turn. No earlier one may follow it. */
  reached: z.string(),
  current: entrySchema.optional(),
  waiting: z.array(entrySchema),
});
type Line = z.infer<typeof lineSchema>;

/** An entry takes at most 2 KB, and a record holds 350. */
const MAX_WAITING = 100;
const CANCELLED: Failure = { name: 'CancelledError', message: 'The job was cancelled.' };

/** Runs `work`. If that refuses the drop, leaves the reason and gives undefined. */
export async function refusing<T>(
  host: DropHost,
  drop: DropRef,
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const failure = failureOf(error);
    if (failure.name !== 'InputError' && failure.name !== 'SettingsError') {
      throw error;
    }
    host.onRefused(error);
    await leaveReason(host.blobs, exportPrefixOf(drop), failure);
    return undefined;
  }
}

function lines({ records }: DropHost): Collection<Line> {
  return new Collection(records, 'drop-lines', lineSchema);
}

function withEntry(line: Line, entry: Entry): Line {
  if (entry.sequence <= line.reached || line.waiting.some(({ jobId }) => jobId === entry.jobId)) {
    return line;
  }
  if (line.waiting.length >= MAX_WAITING) {
    throw new InputError(`${MAX_WAITING} versions of ${entry.source.name} are waiting. Put it again later.`);
  }
  const waiting = [...line.waiting, entry].sort((a, b) => (a.sequence < b.sequence ? -1 : 1));
  return { ...line, waiting };
}

function withTurnGiven(line: Line): Line {
  const [next, ...waiting] = line.waiting;
  return line.current || !next ? line : { ...line, reached: next.sequence, current: next, waiting };
}

/**
 * The versions of one inbox key, which update one suite, one job at a time and oldest first.
 * S3 announces them at least once and in any order, so every method may run twice, or beside another.
 */
export class DropLine {
  private constructor(
    private readonly host: DropHost,
    private readonly suiteId: string,
  ) {}

  static ofPath(host: DropHost, path: string): DropLine {
    return new DropLine(host, shortHash(['inbox', path], 32));
  }

  /** Tells of a job's ending in its exports, and lets the next drop start. Other kinds of job are ignored. */
  static async jobEnded(host: DropHost, job: Job): Promise<void> {
    const drop = dropOfPrefix(job.exportPrefix);
    const line = drop && DropLine.ofPath(host, drop.path);
    if (!drop || !line || line.suiteId !== job.suiteId) {
      return;
    }
    // A resumed job had its turn long ago, and left a reason that no longer holds.
    if (job.attempt > 1 && job.files.length > 0) {
      await host.deleteBlob(reasonKey(job.exportPrefix));
      await markLatest(host.blobs, drop);
    }
    await line.advance();
  }

  static async allBusy(host: DropHost): Promise<DropLine[]> {
    const busy = (await lines(host).list()).filter(({ current, waiting }) => current || waiting.length > 0);
    return busy.map(({ suiteId }) => new DropLine(host, suiteId));
  }

  async join(entry: Entry): Promise<void> {
    const { current, waiting, reached } = await this.change((line) => withEntry(line, entry));
    const isInLine = [current, ...waiting].some((other) => other?.jobId === entry.jobId);
    await this.advance();
    if (!isInLine && entry.sequence !== reached && !(await findJob(this.host.records, entry.jobId))) {
      throw new InputError(`A newer version of ${entry.source.name} came first, so this one was not run.`);
    }
  }

  /** Starts the drop whose turn it is, after closing those whose jobs have ended. */
  async advance(): Promise<void> {
    for (;;) {
      const { current } = await this.change(withTurnGiven);
      if (!current) {
        return;
      }
      const job = await refusing(this.host, current, () => this.start(current));
      if (job && !hasEnded(job)) {
        return;
      }
      if (job) {
        await this.close(current, job);
      }
      await this.change((line) =>
        line.current?.jobId === current.jobId ? { ...line, current: undefined } : line,
      );
    }
  }

  private async start(entry: Entry): Promise<Job> {
    const started = await findJob(this.host.records, entry.jobId);
    if (started?.status === 'queued') {
      // Whoever stored it may have died before starting it.
      await this.host.launcher.start(started);
    }
    if (started) {
      return started;
    }
    const project = await projectOfFolder(this.host.records, entry.projectId);
    const services = { ...this.host, settings: await this.host.loadSettings() };
    return submitJob(services, {
      id: entry.jobId,
      projectId: project.id,
      suiteId: this.suiteId,
      sources: [entry.source],
      options: project.defaults,
      exportPrefix: exportPrefixOf(entry),
    });
  }

  private close(entry: Entry, { files, error }: Job): Promise<void> {
    const { blobs } = this.host;
    return files.length > 0
      ? markLatest(blobs, entry)
      : leaveReason(blobs, exportPrefixOf(entry), error ?? CANCELLED);
  }

  private change(change: (line: Line) => Line): Promise<Line> {
    const { host, suiteId } = this;
    return lines(host).update(suiteId, (line = { suiteId, reached: '', waiting: [] }) => change(line));
  }
}
