import ExcelJS from 'exceljs';
import { FileBlobs } from '../../local/runtime/file-blobs.ts';
import { readSources } from '../../shared/documents/read-sources.ts';
import { temporaryFolder } from './stores.ts';

export const blobs = new FileBlobs(temporaryFolder());
let stored = 0;

/** Stores files, given as contents by name, as a job's sources. */
export function sourcesOf(files) {
  return Promise.all(
    Object.entries(files).map(async ([name, content]) => {
      const bytes = Buffer.from(content);
      stored += 1;
      const key = `uploads/${stored}`;
      await blobs.put(key, bytes);
      return { name, key, bytes: bytes.length };
    }),
  );
}

/** The specification in the files, with all its passages in one list. */
export async function readFiles(files, options = {}) {
  const defaults = {
    blobs,
    pictures: false,
    picturePrefix: 'pictures/',
    sectionTokens: 3000,
    language: 'en',
  };
  const specification = await readSources(await sourcesOf(files), { ...defaults, ...options });
  return { ...specification, passages: specification.sections.flatMap(({ passages }) => passages) };
}

export async function textsIn(name, content) {
  return (await readFiles({ [name]: content })).passages.map(({ text }) => text);
}

/** The text of each passage that has an id, by that id. */
export async function labelledIn(name, content) {
  const { passages } = await readFiles({ [name]: content });
  return Object.fromEntries(passages.filter(({ label }) => label).map(({ label, text }) => [label, text]));
}

/** A workbook of the rows given by sheet name. `finish` may change it before it is saved. */
export function workbookOf(sheets, finish = () => {}) {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) {
    workbook.addWorksheet(name).addRows(rows);
  }
  finish(workbook);
  return workbook.xlsx.writeBuffer();
}
