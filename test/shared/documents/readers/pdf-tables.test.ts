import { readPdf } from '../../../../shared/documents/readers/pdf/read-pdf.ts';
import { outline } from '../../../support/fixtures/blocks.ts';
import { addRunningText, buildPdf, heading } from '../../../support/fixtures/pdf.ts';

const read = async (draw) => readPdf('spec.pdf', await buildPdf(draw), { pictures: false });
const asLines = (rows) => rows.map((cells) => `| ${cells.join(' | ')}`);

const HEADER = ['Id', 'Requirement', 'Test'];
const ROWS = [
  HEADER,
  ['R-1', 'The system shall lend at most 3 tools at a time to a member who has paid the deposit.', 'Demo'],
  ['R-2', 'The system shall send a reminder.', ''],
  ['R-3', 'The system shall close the account of a member who keeps a tool for 30 days.', 'Review'],
  ['R-4', 'The system shall keep a log.', 'Demo'],
];
const columnStyles = [60, 250, 80];

test.each([
  ['all borders', 1],
  ['level borders', [1, 0, 1, 0]],
  ['a border under each row', [0, 0, 1, 0]],
  ['no borders', 0],
])('reads wrapped and empty cells in a table with %s', async (_, border) => {
  const document = await read((pdf) =>
    pdf.table({ data: ROWS, columnStyles, defaultStyle: { border, padding: 6 } }),
  );
  expect(outline(document)).toEqual(asLines(ROWS));
});

test('reads a table with rules only around its header and at its end', async () => {
  const rowStyles = (row) => ({ border: [row < 2 ? 1 : 0, 0, row === ROWS.length - 1 ? 1 : 0, 0] });
  const document = await read((pdf) => pdf.table({ data: ROWS, columnStyles, rowStyles }));
  expect(outline(document)).toEqual(asLines(ROWS));
});

test('parts cells that lie no further apart than words do', async () => {
  const rows = [
    ['Tool', 'Days', 'Fee'],
    ['Drill', '10', '200'],
  ];
  const document = await read((pdf) => {
    pdf.text('Fees by tool.', 72, 72);
    for (const [row, cells] of rows.entries()) {
      for (const [column, text] of cells.entries()) pdf.text(text, [72, 96, 124][column], 100 + 16 * row);
    }
  });
  expect(outline(document)).toEqual(['Fees by tool.', ...asLines(rows)]);
});

test('repeats a cell that is merged downwards, and not one merged sideways', async () => {
  const data = [
    ['Role', 'Tool', 'Days'],
    [{ text: 'Member', rowSpan: 2 }, 'Drill', '7'],
    ['Ladder', '14'],
    [{ text: 'No loans', colSpan: 2 }, '0'],
  ];
  expect(outline(await read((pdf) => pdf.table({ data })))).toEqual([
    '| Role | Tool | Days',
    '| Member | Drill | 7',
    '| Member | Ladder | 14',
    '| No loans |  | 0',
  ]);
});

test.each([
  ['all borders', 1],
  ['level borders', [1, 0, 1, 0]],
])('joins a table with %s over pages: one header, and a cut row whole', async (_, border) => {
  const style = { columnStyles, defaultStyle: { border } };
  const document = await read((pdf) => {
    const cut = ['R-2', 'The system shall remind a member who has not', 'Demo'];
    pdf.table({ data: [HEADER, ROWS[1], cut], ...style }).addPage();
    pdf.table({ data: [HEADER, ['', 'returned a tool.', ''], ROWS[3]], ...style });
    addRunningText(pdf, 'Tool library');
  });
  const whole = ['R-2', 'The system shall remind a member who has not returned a tool.', 'Demo'];
  expect(document.blocks).toEqual([
    { kind: 'table', rows: [HEADER, ROWS[1], whole, ROWS[3]], page: 1, rowPages: [1, 1, 1, 2] },
  ]);
});

test('keeps two tables apart, and the heading between them', async () => {
  const table = { data: ROWS.slice(0, 2), columnStyles, defaultStyle: { border: [1, 0, 1, 0] } };
  const document = await read((pdf) => {
    heading(pdf.table(table).moveDown(), 'Refunds');
    pdf.table(table);
  });
  expect(document.blocks.map(({ kind }) => kind)).toEqual(['table', 'heading', 'table']);
});

test('takes ids that hang beside their text for paragraphs', async () => {
  const rows = ROWS.slice(1).map((cells) => cells.slice(0, 2));
  const document = await read((pdf) =>
    pdf.table({ data: rows, columnStyles: [60, '*'], defaultStyle: { border: 0 } }),
  );
  expect(outline(document)).toEqual(rows.map((cells) => cells.join(' ')));
});

test('takes a frame around a page for no table', async () => {
  const document = await read((pdf) =>
    pdf.rect(30, 30, 552, 732).stroke().text('Loans are free.').table({ data: ROWS }),
  );
  expect(outline(document)).toEqual(['Loans are free.', ...asLines(ROWS)]);
});
