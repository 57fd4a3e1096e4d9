// Times one piece of work in a process of its own: probe.ts TASK WARM-UP INPUT [DETAIL]
import { readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';

/** Each task prepares its input, and returns the work that is timed. */
const TASKS = {
  async read(path) {
    const { FileBlobs } = await import('../../local/runtime/file-blobs.ts');
    const { readSources } = await import('../../shared/documents/read-sources.ts');
    const source = { name: basename(path), key: basename(path), bytes: (await stat(path)).size };
    const options = { pictures: true, picturePrefix: 'pictures/', sectionTokens: 3000, language: 'en' };
    return () => readSources([source], { ...options, blobs: new FileBlobs(dirname(path)) });
  },

  async 'bare-pdf'(path) {
    const { PDFParse } = await import('pdf-parse');
    return async () => {
      const parser = new PDFParse({ data: await readFile(path) });
      await parser.getText();
      await parser.getTable();
      await parser.getImage();
      await parser.destroy();
    };
  },

  async 'bare-docx'(path) {
    const { default: mammoth } = await import('mammoth');
    return () => mammoth.convertToHtml({ path });
  },

  async export(path, format) {
    const { exportFormat } = await import('../../shared/exporters/export-suite.ts');
    const suite = JSON.parse(await readFile(path, 'utf8'));
    return () => exportFormat(suite, format);
  },

  async duplicates(size) {
    const { findDuplicates } = await import('../../shared/test-design/duplicates.ts');
    const { libraryOf } = await import('./inputs.ts');
    const drafts = libraryOf(Number(size) / 25, 1);
    const library = libraryOf(Number(size), 2);
    return () => findDuplicates(drafts, library);
  },
};

const [task, warmUp, input, detail] = process.argv.slice(2);
// Loading libraries is a fixed cost, which would make any growth look small.
await (await TASKS[task](warmUp, detail))();
const work = await TASKS[task](input, detail);
const times = [];
// Short work is repeated, since one garbage collection would swamp it.
while (times.length < 9 && times.reduce((sum, time) => sum + time, 0) < 1000) {
  const startedAt = performance.now();
  await work();
  times.push(performance.now() - startedAt);
}
const ms = times.sort((a, b) => a - b)[Math.floor((times.length - 1) / 2)];
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
