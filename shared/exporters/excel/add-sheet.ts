import type { DataValidation, PaperSize, Workbook, Worksheet } from 'exceljs';
import type { Language } from '../../domain/options.ts';
import { type Cell, type Column, type Table, toneOf, valueIn } from '../tables/table.ts';
import { CONTINUED, cellPieces, escapeCell } from './cell-text.ts';
import { rowHeight } from './row-height.ts';
import { bodyStyles, conditionalStyle, FONT_SIZE, headerStyle } from './styles.ts';

const A3 = 8 as PaperSize;
const A4 = 9 as PaperSize;
/** In characters. A wider table would shrink past reading on A4. */
const WIDEST_ON_A4 = 210;
const WIDEST_UPRIGHT = 130;
/** The filter button covers this many characters of a header. */
const FILTER_BUTTON = 2;
const INDENT = 1;

export interface SheetOptions {
  language: Language;
  /** Printed at the top of each page. */
  pageHeader: string;
  frozenColumns?: number;
}

/** exceljs can validate a whole range at once, though its typings do not say so. */
type Validating = Worksheet & { dataValidations: { add(range: string, rule: DataValidation): void } };

/** The row itself, then further rows for any text that is too long for one cell. */
function withOverflow(row: Cell[], language: Language): Cell[][] {
  const pieces = row.map(valueIn).map((value) => (typeof value === 'string' ? cellPieces(value) : [value]));
  const count = Math.max(...pieces.map(({ length }) => length));
  if (count === 1) {
    return [row];
  }
  const marker = `${pieces[0]?.[0]}${CONTINUED[language]}`;
  return Array.from({ length: count }, (_, index) =>
    row.map((cell, column) => {
      const filler = column === 0 ? (cellPieces(marker)[0] ?? '') : '';
      return { value: pieces[column]?.[index] ?? filler, tone: toneOf(cell) };
    }),
  );
}

function addHeader(sheet: Worksheet, columns: Column[], language: Language): void {
  sheet.columns = columns.map(({ width }) => ({ width }));
  const row = sheet.addRow(columns.map(({ header }) => header));
  for (const [index, column] of columns.entries()) {
    row.getCell(index + 1).style = headerStyle(column, language);
  }
  const cells = columns.map(({ header, width }) => ({ text: header, width: width - FILTER_BUTTON }));
  row.height = rowHeight(cells, FONT_SIZE) + FONT_SIZE / 2;
}

function addRows(sheet: Worksheet, { columns, rows }: Table, language: Language): void {
  const styleOf = bodyStyles(language);
  for (const cells of rows.flatMap((row) => withOverflow(row, language))) {
    const row = sheet.addRow([]);
    const written = columns.map(({ centred, width }, index) => {
      const content = cells[index] ?? '';
      const value = valueIn(content);
      const numeric = typeof value === 'number';
      const cell = row.getCell(index + 1);
      cell.value = numeric ? value : escapeCell(value) || null;
      cell.style = styleOf({ tone: toneOf(content), centred, numeric });
      return { text: String(value), width: centred ? width : width - INDENT };
    });
    row.height = rowHeight(written, FONT_SIZE);
  }
}

function addChoices(sheet: Worksheet, { choices, open, tones = {} }: Column, index: number): void {
  if (!choices || sheet.rowCount === 1) {
    return;
  }
  const { letter } = sheet.getColumn(index + 1);
  const ref = `${letter}2:${letter}${sheet.rowCount}`;
  (sheet as Validating).dataValidations.add(ref, {
    type: 'list',
    allowBlank: true,
    showErrorMessage: !open,
    formulae: [`"${choices.join(',')}"`],
  });
  for (const [priority, [value, tone]] of Object.entries(tones).entries()) {
    const rule = { formulae: [`"${value}"`], style: conditionalStyle(tone), priority: priority + 1 };
    sheet.addConditionalFormatting({ ref, rules: [{ type: 'cellIs', operator: 'equal', ...rule }] });
  }
}

export function addSheet(workbook: Workbook, table: Table, options: SheetOptions): Worksheet {
  const { name, columns, rows, whenEmpty } = table;
  const { language, pageHeader, frozenColumns = 0 } = options;
  const width = columns.reduce((sum, column) => sum + column.width, 0);
  const sheet = workbook.addWorksheet(name, {
    views: [{ state: 'frozen', xSplit: frozenColumns, ySplit: 1, showGridLines: false }],
    pageSetup: {
      paperSize: width > WIDEST_ON_A4 ? A3 : A4,
      orientation: width > WIDEST_UPRIGHT ? 'landscape' : 'portrait',
      fitToPage: true,
      fitToWidth: 1,
      fitToHeight: 0,
      printTitlesRow: '1:1',
      margins: { left: 0.4, right: 0.4, top: 0.7, bottom: 0.6, header: 0.3, footer: 0.3 },
    },
    // "&" opens a code here: &L and &R are the sides, &A the sheet's name, &P and &N the page and the count.
    headerFooter: { oddHeader: `&L${pageHeader.replaceAll('&', '&&')}&R&A`, oddFooter: '&R&P / &N' },
  });
  addHeader(sheet, columns, language);
  addRows(sheet, table, language);
  sheet.autoFilter = { from: 'A1', to: { row: sheet.rowCount, column: columns.length } };
  for (const [index, column] of columns.entries()) {
    addChoices(sheet, column, index);
  }
  if (rows.length === 0 && whenEmpty) {
    const { font } = bodyStyles(language)({ tone: 'muted' });
    sheet.addRow([whenEmpty]).getCell(1).style = { font };
  }
  return sheet;
}
