import type { Records } from '../ports.ts';
import { Collection } from '../storage/collection.ts';
import { type LibraryCase, libraryCaseSchema } from './library-case.ts';

function libraryOf(records: Records, projectId: string): Collection<LibraryCase> {
  return new Collection(records, `library#${projectId}`, libraryCaseSchema);
}

export function listLibrary(records: Records, projectId: string): Promise<LibraryCase[]> {
  return libraryOf(records, projectId).list();
}
