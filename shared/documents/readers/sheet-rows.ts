import { InputError } from '../../domain/errors.ts';
import { sourceKind } from '../source-kind.ts';
import { csvRows } from './csv-rows.ts';

export interface SheetRows {
  name: string;
  rows: string[][];
}

/** The cells of each sheet of a workbook, or of a CSV file, as text. A row's index is its place in the sheet. */
export async function readSheetRows(file: string, bytes: Uint8Array): Promise<SheetRows[]> {
  const kind = await sourceKind(file, bytes);
  if (kind === 'xlsx') {
    return (await import('./workbook-sheets.ts')).workbookSheets(file, bytes);
  }
  if (kind !== 'text') {
    throw new InputError(`${file} is not a spreadsheet. Give an .xlsx or .csv file.`);
  }
  const { decodeText } = await import('../decode-text.ts');
  return [{ name: file, rows: csvRows(file, decodeText(bytes)) }];
}
