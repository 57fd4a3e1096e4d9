import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { InputError } from '../domain/errors.ts';
import { LIMITS } from '../domain/limits.ts';

// A 2,000-page document with ten pictures a page stays well under this.
const MAX_ENTRIES = 50_000;

const openZip = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);

/** Refuses a zip that is damaged, encrypted or would expand past the limit, before any library unpacks it. */
export async function checkArchive(file: string, bytes: Uint8Array): Promise<void> {
  try {
    const zip = await openZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
      lazyEntries: true,
    });
    if (zip.entryCount > MAX_ENTRIES) {
      throw new InputError(`${file} holds ${zip.entryCount} parts; the limit is ${MAX_ENTRIES}.`);
    }
    const entries = await listEntries(zip);
    checkDirectory(file, entries);
    // The directory may lie. yauzl stops at the first byte past an entry's declared size.
    const openEntry = promisify(zip.openReadStream.bind(zip)) as (
      entry: Entry,
    ) => Promise<NodeJS.ReadableStream>;
    for (const entry of entries) {
      await finished((await openEntry(entry)).resume());
    }
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${file} is damaged: it cannot be unzipped. Open it and save it again.`, { cause });
  }
}

function listEntries(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries));
    zip.on('error', reject);
    zip.readEntry();
  });
}

function checkDirectory(file: string, entries: Entry[]): void {
  if (entries.some((entry) => entry.isEncrypted())) {
    throw new InputError(`${file} is password-protected. Save a copy without the password.`);
  }
  const expanded = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (expanded > LIMITS.expandedBytes) {
    const megabytes = (count: number): number => Math.ceil(count / 2 ** 20);
    throw new InputError(
      `${file} would expand to ${megabytes(expanded)} MB; the limit is ${megabytes(LIMITS.expandedBytes)} MB.`,
    );
  }
}
