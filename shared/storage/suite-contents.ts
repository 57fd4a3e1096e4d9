import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { settleSuite } from '../domain/settle-suite.ts';
import { FORMAT_VERSION, type Suite, suiteSchema } from '../domain/suite.ts';
import { droppedSchema, testCaseSchema } from '../domain/test-case.ts';
import type { SuiteRef } from '../domain/version.ts';
import type { Blobs } from '../ports.ts';
import { JsonBlob } from './json-blob.ts';
import { keys } from './keys.ts';

/** A suite of 5,000 cases is some 8 MB, so an edit stores only what differs from a snapshot, up to this much. */
const MAX_OVERLAY_CHARACTERS = 200_000;

/** The keys of the blobs that hold a version. Neither is ever written again. */
export const contentsSchema = z.object({ snapshot: z.string(), overlay: z.string().optional() });
export type Contents = z.infer<typeof contentsSchema>;

/** All that edits have done since a snapshot. A list that is absent is still as it was there. */
const overlaySchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  version: z.int(),
  nextCaseNumber: z.int(),
  changed: z.array(testCaseSchema),
  order: z.array(z.string()).optional(),
  deleted: z.array(testCaseSchema).optional(),
  dropped: z.array(droppedSchema).optional(),
});
type Overlay = z.infer<typeof overlaySchema>;

/** Someone who is editing asks for one snapshot again and again. */
const latestSnapshots = new WeakMap<Blobs, { key: string; suite: Suite }>();

async function readSnapshot(blobs: Blobs, key: string): Promise<Suite> {
  const latest = latestSnapshots.get(blobs);
  if (latest?.key === key) {
    return latest.suite;
  }
  const suite = await new JsonBlob(blobs, key, suiteSchema).read();
  latestSnapshots.set(blobs, { key, suite });
  return suite;
}

function ifDifferent<T>(now: T, before: T): T | undefined {
  return now === before || JSON.stringify(now) === JSON.stringify(before) ? undefined : now;
}

function overlayOf(suite: Suite, snapshot: Suite): Overlay {
  const before = new Map(snapshot.cases.map((testCase) => [testCase.id, testCase]));
  const order = suite.cases.map(({ id }) => id);
  return {
    formatVersion: FORMAT_VERSION,
    version: suite.version,
    nextCaseNumber: suite.nextCaseNumber,
    changed: suite.cases.filter((testCase) => ifDifferent(testCase, before.get(testCase.id))),
    order: ifDifferent(order, [...before.keys()]),
    deleted: ifDifferent(suite.deleted, snapshot.deleted),
    dropped: ifDifferent(suite.dropped, snapshot.dropped),
  };
}

function overlaid(snapshot: Suite, { changed, order, deleted, dropped, ...numbers }: Overlay): Suite {
  const cases = new Map([...snapshot.cases, ...changed].map((testCase) => [testCase.id, testCase]));
  return settleSuite({
    ...snapshot,
    ...numbers,
    cases: order ? order.flatMap((id) => cases.get(id) ?? []) : [...cases.values()],
    deleted: deleted ?? snapshot.deleted,
    dropped: dropped ?? snapshot.dropped,
  });
}

/** What it returns may be shared between callers, and must not be changed in place. */
export async function readContents(blobs: Blobs, contents: Contents): Promise<Suite> {
  const [snapshot, overlay] = await Promise.all([
    readSnapshot(blobs, contents.snapshot),
    contents.overlay && new JsonBlob(blobs, contents.overlay, overlaySchema).read(),
  ]);
  return overlay ? overlaid(snapshot, overlay) : snapshot;
}

/** `editedFrom` may be given when nothing but cases, deleted and filtered-out ones differ from that version. */
export async function writeContents(
  blobs: Blobs,
  ref: SuiteRef,
  suite: Suite,
  editedFrom?: Contents,
): Promise<Contents> {
  // Rivals for one version number each write a blob of their own.
  const key = keys.snapshot(ref, `${suite.version}-${randomUUID()}`);
  const overlay = editedFrom && overlayOf(suite, await readSnapshot(blobs, editedFrom.snapshot));
  if (overlay && JSON.stringify(overlay).length <= MAX_OVERLAY_CHARACTERS) {
    await new JsonBlob(blobs, key, overlaySchema).write(overlay);
    return { snapshot: editedFrom.snapshot, overlay: key };
  }
  await new JsonBlob(blobs, key, suiteSchema).write(suite);
  return { snapshot: key };
}
