import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decompress } from 'fzstd';
import JSZip from 'jszip';
import { parseTar } from 'nanotar';
import pLimit from 'p-limit';
import type { Lock } from './lock.ts';

// Lambda allows 250 MB for a function with its layers, and the function that reads documents takes about 45.
const MAX_LAYER_BYTES = 200 * 2 ** 20;
const DOWNLOADS_AT_ONCE = 4;
const X86_64 = 0x3e;

/** By path in the layer. */
export type LayerFiles = Map<string, Uint8Array>;

/** Downloads the pinned packages from a conda channel, and takes the pinned files out of them. */
export async function pinnedFiles(lock: Lock, channel: string): Promise<LayerFiles> {
  const unpacked = await pLimit(DOWNLOADS_AT_ONCE).map(lock, async (entry) =>
    unpack(await download(entry, channel), entry),
  );
  return new Map(unpacked.flat());
}

async function download({ archive, sha256 }: Lock[number], channel: string): Promise<Uint8Array> {
  const url = `${channel}/linux-64/${archive}`;
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error(
      `${url} cannot be reached. Give a mirror with --channel, or your own ffmpeg with --from.`,
      { cause },
    );
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (createHash('sha256').update(bytes).digest('hex') !== sha256) {
    throw new Error(`${archive} does not match its pinned checksum, so it was not used.`);
  }
  return bytes;
}

async function unpack(bytes: Uint8Array, { archive, files }: Lock[number]): Promise<[string, Uint8Array][]> {
  const [payload] = (await JSZip.loadAsync(bytes)).file(/^pkg-.*\.tar\.zst$/);
  // The tar reader ignores where a view starts in its buffer, so it gets a copy.
  const entries = payload ? parseTar(decompress(await payload.async('uint8array')).slice()) : [];
  return Object.entries(files).map(([target, source]) => {
    const data = entries.find(({ name }) => name === source)?.data;
    if (!data) throw new Error(`${archive} does not hold ${source}.`);
    // A copy, so that the rest of the package can be freed.
    return [target, data.slice()];
  });
}

/** A static ffmpeg that the user has. */
export async function ownFiles(path: string): Promise<LayerFiles> {
  const program = await readFile(path);
  if (program.toString('latin1', 0, 4) !== '\x7fELF' || program[18] !== X86_64) {
    throw new Error(`${path} is not a program for Linux on x86-64, which is what Lambda runs.`);
  }
  if (program.includes('libavcodec.so')) {
    throw new Error(`${path} loads libraries that Lambda lacks. Give a static build of ffmpeg.`);
  }
  return new Map([['bin/ffmpeg', program]]);
}

/** Replaces `folder` only once the new layer is whole, since a stack deploys whatever it finds there. Gives its size. */
export async function writeLayer(files: LayerFiles, folder: string): Promise<number> {
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  if (bytes > MAX_LAYER_BYTES) {
    throw new Error(
      `The layer would take ${Math.ceil(bytes / 2 ** 20)} MB, and only ${MAX_LAYER_BYTES / 2 ** 20} MB fit.`,
    );
  }
  const draft = `${folder}.partial`;
  await rm(draft, { recursive: true, force: true });
  for (const [path, content] of files) {
    await mkdir(dirname(join(draft, path)), { recursive: true });
    await writeFile(join(draft, path), content, { mode: 0o755 });
  }
  await rm(folder, { recursive: true, force: true });
  await rename(draft, folder);
  return bytes;
}
