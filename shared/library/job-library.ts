import type { Blobs } from '../ports.ts';
import { JsonBlob } from '../storage/json-blob.ts';
import { type LibraryCase, libraryCaseSchema } from './library-case.ts';

/** Existing cases that one job compares its drafts with, without their joining the project's library. */
export function storedJobLibrary(blobs: Blobs, key: string): JsonBlob<LibraryCase[]> {
  return new JsonBlob(blobs, key, libraryCaseSchema.array());
}
