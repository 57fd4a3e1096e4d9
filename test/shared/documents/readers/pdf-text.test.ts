import { readPdf } from '../../../../shared/documents/readers/pdf/read-pdf.ts';
import { outline } from '../../../support/fixtures/blocks.ts';
import {
  addRunningText,
  buildPdf,
  heading,
  paragraph,
  specificationPdf,
} from '../../../support/fixtures/pdf.ts';

const read = async (draw, options) => readPdf('spec.pdf', await buildPdf(draw, options), { pictures: false });
const FILLER = 'Members borrow tools from the depot and bring them back clean and on time. ';

test('reads a specification page by page, without its running header and page numbers', async () => {
  const document = await readPdf('spec.pdf', await specificationPdf({ pages: 3, perPage: 1 }), {
    pictures: false,
  });
  const lastPage = { blocks: document.blocks.filter(({ page }) => page === 3) };
  expect(outline(lastPage)).toEqual([
    '# 3 Depot 3',
    'Depot 3 lends tools to the people who live near it. '.repeat(6).trim(),
    'REQ-0003: The system shall let a member of depot 3 save a note on shelf 3 of at most 23 characters and reject longer ones with an error.',
    '| Role | Deposit | Loans',
    '| Member | 0 | 3',
    '| Steward | 1 | 4',
    '| Guest | 2 | 5',
  ]);
  expect(document.warnings).toEqual([]);
});

test('gives headings their levels by number, or else by size', async () => {
  const document = await read((pdf) => {
    heading(pdf, 'Loans', 18);
    heading(pdf, 'Deposits', 14);
    paragraph(pdf, FILLER.repeat(3));
    heading(pdf, '2.1.1 Refunds', 11);
    heading(pdf, 'The system shall refund within 3 days.', 11);
  });
  expect(document.blocks.map(({ level }) => level)).toEqual([1, 2, undefined, 3, undefined]);
});

test('joins a sentence across a page break, past a footnote and the running text', async () => {
  const document = await read((pdf) => {
    paragraph(pdf, FILLER.repeat(4));
    pdf.text('REQ-1: The system shall lock the account of a member who fails to sign in more than', 72, 640);
    pdf.fontSize(8).text('1 Stewards are members too.', 72, 690);
    pdf.addPage().fontSize(11);
    paragraph(pdf, '5 times in a row.');
    addRunningText(pdf, 'Tool library');
  });
  expect(document.blocks.slice(1)).toMatchObject([
    { text: expect.stringMatching(/^REQ-1: .* more than 5 times in a row\.$/), page: 1 },
    { text: '1 Stewards are members too.' },
  ]);
});

test('keeps a line that happens to end every page', async () => {
  const document = await read((pdf) => {
    for (const [index, tool] of ['drill', 'ladder', 'saw'].entries()) {
      if (index > 0) pdf.addPage();
      pdf.text(`The system shall lend a ${tool}.`, 72, 680).text('Priority: High');
    }
  });
  expect(outline(document).filter((line) => line === 'Priority: High')).toHaveLength(3);
});

test('drops the table of contents, but not a list of limits with leaders', async () => {
  const titles = ['1 Loans', '2 Deposits', '3 Refunds'];
  const limits = ['Name length ........ 50', 'Open loans ........ 3', 'Days of grace ........ 2'];
  const document = await read((pdf) => {
    heading(pdf, 'Contents');
    for (const title of titles) paragraph(pdf, `${title} ${'.'.repeat(60)} 2`);
    pdf.addPage();
    for (const title of titles) heading(pdf, title);
    for (const text of [FILLER, ...limits]) paragraph(pdf, text);
  });
  expect(outline(document)).toEqual([...titles.map((title) => `# ${title}`), FILLER.trim(), ...limits]);
});

test('parts requirements that have no space between them, and not one that wraps before an id', async () => {
  const lines = [
    'FR-1: The system shall keep a record of each loan for as long as the member stays with us',
    'FR-2: The system shall erase that record when the member leaves, in the way described in',
    'FR-9 and its notes.',
  ];
  const document = await read((pdf) => pdf.text(lines.join('\n')));
  expect(outline(document)).toEqual([lines[0], `${lines[1]} ${lines[2]}`]);
});

test('removes a hyphen that only ends a line', async () => {
  const document = await read((pdf) => {
    pdf.text('A signed-in member of the depot sees all the tools that are free, and makes a reser-');
    pdf.text('vation for one of them. The depot then holds the tool for a day, but only for a signed-');
    pdf.text('in member.');
  });
  expect(outline(document)).toEqual([expect.stringMatching(/a reservation for .* a signed-in member\.$/)]);
});

test('reads lists with their numbers and depths, typed or drawn', async () => {
  const document = await read((pdf) => {
    pdf.text('1. Choose a tool', 72, 100).text('a) Drill', 96, 116).text('2. Pay', 72, 132);
    pdf.circle(98, 152, 2).fill().text('By card', 108, 148);
  });
  expect(outline(document)).toEqual(['1. Choose a tool', '  a) Drill', '2. Pay', '  - By card']);
});

test('reads two columns one after the other', async () => {
  const texts = Array.from({ length: 8 }, (_, index) => `R-${index + 1}: ${FILLER.repeat(2).trim()}`);
  const document = await read((pdf) =>
    pdf.text(texts.join('\n'), { columns: 2, height: 260, paragraphGap: 8 }),
  );
  expect(outline(document)).toEqual(texts);
});

test('reads a page that lies on its side', async () => {
  const document = await read((pdf) => pdf.rotate(-90).text(FILLER.repeat(5), -700, 100, { width: 500 }));
  expect(outline(document)).toEqual([FILLER.repeat(5).trim()]);
});

test('leaves out a watermark and struck-through text, and keeps a power raised', async () => {
  const document = await read((pdf) => {
    pdf.text('The limit is ', { continued: true }).text('twenty', { continued: true, strike: true });
    pdf.text(' 10', { strike: false });
    pdf.fontSize(7).text('6', 72 + 11 * (pdf.widthOfString('The limit is twenty 10') / 7), 70);
    pdf
      .rotate(-45, { origin: [300, 400] })
      .fontSize(70)
      .text('DRAFT', 200, 400);
  });
  expect(outline(document)).toEqual(['The limit is 10⁶']);
  expect(document.warnings).toEqual([expect.stringContaining('struck-through')]);
});

test('warns of an empty page and of an attached file', async () => {
  const { warnings } = await read((pdf) =>
    pdf.text(FILLER).addPage().file(Buffer.from('a'), { name: 'limits.csv' }),
  );
  expect(warnings).toEqual([
    expect.stringContaining('spec.pdf, page 2'),
    expect.stringContaining('limits.csv'),
  ]);
});

test('refuses a PDF that needs a password, and reads one that only forbids editing', async () => {
  const draw = (pdf) => pdf.text(FILLER);
  await expect(read(draw, { userPassword: 'secret' })).rejects.toThrow('spec.pdf is password-protected');
  expect(outline(await read(draw, { ownerPassword: 'secret' }))).toEqual([FILLER.trim()]);
});

test('refuses more than 2,000 pages', async () => {
  const draw = (pdf) => Array.from({ length: 2000 }, () => pdf.addPage());
  await expect(read(draw)).rejects.toThrow('spec.pdf has 2001 pages; the limit is 2000');
});
