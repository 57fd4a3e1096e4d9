import { stringify } from 'csv-stringify/sync';
import ExcelJS from 'exceljs';
import { specificationDocx } from '../support/fixtures/docx.ts';
import { specificationPdf } from '../support/fixtures/pdf.ts';
import { workload } from '../support/workload.ts';

function rowsOf(count) {
  const rows = workload(count)
    .split('\n')
    .filter((line) => line.startsWith('REQ'))
    .map((line) => line.split(': '));
  return [['ID', 'Requirement'], ...rows];
}

function workbookOf(count) {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet('Shop').addRows(rowsOf(count));
  return workbook.xlsx.writeBuffer();
}

function openApiOf(count) {
  const operation = (number) => ({
    summary: `List the crates of depot ${number}`,
    parameters: [
      { name: 'limit', in: 'query', schema: { type: 'integer', minimum: 1, maximum: number + 9 } },
    ],
    responses: { 200: { description: 'The crates' }, 400: { description: 'A bad limit' } },
  });
  const paths = Array.from({ length: count / 4 }, (_, n) => [`/depot${n}/crates`, { get: operation(n) }]);
  const info = { title: 'Depots', version: '1' };
  return JSON.stringify({ openapi: '3.0.3', info, paths: Object.fromEntries(paths) });
}

/** By file extension: a specification of about `count` requirements. */
export const SPECIFICATIONS = {
  md: workload,
  txt: (count) => workload(count).replace(/^#+ (.*)/gm, '$1\n--------'),
  html: (count) =>
    workload(count)
      .replace(/^#+ (.*)/gm, '<h2>$1</h2>')
      .replace(/^REQ.*/gm, '<p>$&</p>'),
  csv: (count) => stringify(rowsOf(count)),
  xlsx: workbookOf,
  json: openApiOf,
  docx: (count) => specificationDocx({ chapters: count / 20, perChapter: 10, pictures: count / 200 }),
  pdf: (count) => specificationPdf({ pages: count / 10, perPage: 8 }),
};

/** Cases in the manner of a real library: few sentence patterns, and words of very uneven frequency. */
export function libraryOf(count, seed) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const letters = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const word = () => letters(20_000 + Math.floor(5000 ** random()));
  return Array.from({ length: count }, (_, index) => {
    const thing = `${word()} ${word()}`;
    return {
      id: `${seed}-${index}`,
      requirementIds: [],
      title: `Saving the ${thing} with a ${word()} updates the ${word()}`,
      preconditions: `A ${word()} user is signed in.`,
      steps: [
        { action: `Open the ${word()} page` },
        { action: `Enter the ${thing}`, data: String(Math.floor(random() * 100)) },
        { action: 'Press Save' },
      ],
      expectedResult: `The ${thing} is shown in the ${word()} list.`,
    };
  });
}
