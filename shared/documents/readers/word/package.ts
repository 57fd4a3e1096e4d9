import { posix } from 'node:path';
import type { Element } from 'domhandler';
import JSZip from 'jszip';
import { children, parseXml } from './xml.ts';

/** One XML part of a .docx, with the parts that it refers to. Links out of the file are never among them. */
export interface Part {
  root: Element | undefined;
  bytesOf(relationshipId: string): Promise<Uint8Array | undefined>;
  partOf(relationshipId: string): Promise<Part>;
  /** The part related by a type such as "styles". */
  related(type: string): Promise<Part>;
}

export async function openMainPart(bytes: Uint8Array): Promise<Part> {
  const zip = await JSZip.loadAsync(bytes);
  const main = await (await openPart(zip, '')).related('officeDocument');
  return main.root ? main : openPart(zip, 'word/document.xml');
}

async function openPart(zip: JSZip, path: string): Promise<Part> {
  const folder = posix.dirname(path);
  const listing = await readXml(zip, posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
  const targets = new Map<string, string>();
  for (const { attribs } of children(listing)) {
    const { Id = '', Type = '', Target = '', TargetMode } = attribs;
    if (TargetMode === 'External') continue;
    const target = posix.resolve('/', folder, Target).slice(1);
    targets.set(Id, target).set(posix.basename(Type), target);
  }
  return {
    root: await readXml(zip, path),
    bytesOf: async (id) => zip.file(targets.get(id) ?? '')?.async('uint8array'),
    partOf: (id) => openPart(zip, targets.get(id) ?? ''),
    related: (type) => openPart(zip, targets.get(type) ?? `word/${type}.xml`),
  };
}

async function readXml(zip: JSZip, path: string): Promise<Element | undefined> {
  const bytes = await zip.file(path)?.async('uint8array');
  return bytes && parseXml(new TextDecoder().decode(bytes));
}
