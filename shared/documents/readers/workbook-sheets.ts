import ExcelJS from 'exceljs';
import { InputError } from '../../domain/errors.ts';
import { checkArchive } from '../archive-guard.ts';

export interface Sheet {
  name: string;
  rows: string[][];
  hidden: boolean;
  pictures: number;
}

/** A number as the sheet shows it, where that changes its meaning: 95%, or the ids 007, 1.10 and REQ-001. */
function numberText(value: number, format = ''): string {
  // Excel keeps 15 digits; the rest is binary noise, as in 0.1 + 0.2.
  const rounded = (number: number): string => String(Number(number.toPrecision(15)));
  if (format.includes('%')) {
    return `${rounded(value * 100)}%`;
  }
  const [, before = '', whole, decimals = '', after = ''] =
    /^(?:"([^"]*)")?(0+)(?:\.(0+))?(?:"([^"]*)")?$/.exec(format) ?? [];
  if (whole === undefined || value < 0 || Number(value.toFixed(decimals.length)) !== value) {
    return rounded(value);
  }
  const length = whole.length + (decimals ? decimals.length + 1 : 0);
  return before + value.toFixed(decimals.length).padStart(length, '0') + after;
}

function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) {
    return '';
  }
  // A time alone is stored as a moment of the calendar's day zero.
  return date
    .toISOString()
    .slice(0, 19)
    .replace(/^1899-12-3\dT|T00:00:00$/, '')
    .replace('T', ' ');
}

function textOf(value: ExcelJS.CellValue, format?: string): string {
  if (typeof value === 'number') {
    return numberText(value, format);
  }
  if (value instanceof Date) {
    return dateText(value);
  }
  if (typeof value !== 'object' || value === null) {
    return String(value ?? '').replace(/\r\n?/g, '\n');
  }
  if ('richText' in value) {
    return textOf(value.richText.map(({ text }) => text).join(''));
  }
  if ('hyperlink' in value) {
    return textOf(value.text);
  }
  return 'error' in value ? value.error : textOf(value.result, format);
}

function rowsOf(sheet: ExcelJS.Worksheet): string[][] {
  const rows: string[][] = [];
  sheet.eachRow((row, number) => {
    const cells: string[] = [];
    row.eachCell((cell, column) => {
      cells[column - 1] = textOf(cell.value, cell.numFmt);
    });
    rows[number - 1] = Array.from(cells, (cell) => cell ?? '');
  });
  return Array.from(rows, (row) => row ?? []);
}

/** Every sheet's cells as text. A merged cell's text is in each place that it covers. */
export async function workbookSheets(file: string, bytes: Uint8Array): Promise<Sheet[]> {
  await checkArchive(file, bytes);
  const workbook = new ExcelJS.Workbook();
  try {
    // Validations and conditional formats over whole columns take the library minutes, and say nothing to us.
    await workbook.xlsx.load(new Uint8Array(bytes).buffer, {
      ignoreNodes: ['dataValidations', 'conditionalFormatting'],
    });
  } catch (cause) {
    throw new InputError(`${file} is a damaged Excel workbook. Open it in Excel and save it again.`, {
      cause,
    });
  }
  return workbook.worksheets.map((sheet) => ({
    name: sheet.name,
    rows: rowsOf(sheet),
    hidden: sheet.state === 'hidden' || sheet.state === 'veryHidden',
    pictures: sheet.getImages().length,
  }));
}
