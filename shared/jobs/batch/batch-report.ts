import pLimit from 'p-limit';
import { groupBy } from '../../domain/group-by.ts';
import type { Job } from '../../domain/job.ts';
import { FORMAT_VERSION } from '../../domain/suite.ts';
import { readUsage } from '../../llm/spend.ts';
import type { Stores } from '../../ports.ts';
import { findJob } from '../../storage/job-store.ts';
import { keys } from '../../storage/keys.ts';
import type { BatchFolder } from './batch-folder.ts';
import { type Batch, BatchStore, type PassedOver, type Task } from './batch-store.ts';

const READS_AT_ONCE = 16;

export interface ReportEntry extends Omit<PassedOver, 'outcome'> {
  outcome: PassedOver['outcome'] | Job['status'];
  change?: 'new' | 'changed';
  jobId?: string;
  suiteId?: string;
  costUsd?: number | null;
}

export interface BatchReport extends Pick<Batch, 'id' | 'startedAt' | 'endedAt'> {
  formatVersion: typeof FORMAT_VERSION;
  projectId: string;
  counts: Partial<Record<ReportEntry['outcome'], number>>;
  documents: ReportEntry[];
}

async function entryFor({ records }: Stores, store: BatchStore, task: Task): Promise<ReportEntry> {
  const { file, jobId, suiteId, isNew } = task;
  const job = await findJob(records, jobId);
  if (!job) {
    const reason = await store.refusalOf(task);
    return { path: file.path, outcome: reason ? 'refused' : 'cancelled', reason };
  }
  return {
    path: file.path,
    outcome: job.status,
    change: isNew ? 'new' : 'changed',
    reason: job.error?.message,
    jobId,
    suiteId,
    exportPrefix: job.files.length > 0 ? job.exportPrefix : undefined,
    costUsd: (await readUsage(records, jobId)).costUsd,
  };
}

/** What became of every file that a run saw. */
export async function batchReport(stores: Stores, folder: BatchFolder, batch: Batch): Promise<BatchReport> {
  const store = new BatchStore(stores, folder);
  const { tasks, passedOver } = await store.plan(batch.id).read();
  const worked = await pLimit(READS_AT_ONCE).map(tasks, (task) => entryFor(stores, store, task));
  const documents = [...worked, ...passedOver].sort((a, b) => a.path.localeCompare(b.path, 'en'));
  const byOutcome = [...groupBy(documents, ({ outcome }) => outcome)];
  const counts = Object.fromEntries(byOutcome.map(([outcome, entries]) => [outcome, entries.length]));
  const { id, startedAt, endedAt } = batch;
  return {
    formatVersion: FORMAT_VERSION,
    id,
    projectId: folder.projectId,
    startedAt,
    endedAt,
    counts,
    documents,
  };
}

export function reportText({ counts, documents }: BatchReport): string {
  const totals = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  const lines = documents.map(
    ({ outcome, path, reason }) => `${outcome.padEnd(10)} ${path}${reason ? `: ${reason}` : ''}`,
  );
  return [
    ...lines,
    totals.length > 0 ? `In all: ${totals.join(', ')}.` : 'The folder holds no documents.',
  ].join('\n');
}

export function reportFiles(report: BatchReport): { name: string; bytes: Uint8Array; contentType: string }[] {
  const json = `${JSON.stringify(report, null, 2)}\n`;
  return [
    {
      name: 'report.txt',
      bytes: Buffer.from(`${reportText(report)}\n`),
      contentType: 'text/plain; charset=utf-8',
    },
    { name: 'report.json', bytes: Buffer.from(json), contentType: 'application/json' },
  ];
}

export async function writeReport(stores: Stores, folder: BatchFolder, batch: Batch): Promise<void> {
  const report = await batchReport(stores, folder, batch);
  for (const { name, bytes, contentType } of reportFiles(report)) {
    await stores.blobs.put(keys.batchExports(report) + name, bytes, { contentType });
  }
}
