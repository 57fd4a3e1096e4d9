import ExcelJS, { type Workbook } from 'exceljs';
import { checkArchive } from '../../documents/archive-guard.ts';
import { InputError } from '../../domain/errors.ts';
import type { ExportFile } from '../export-file.ts';

export async function workbookFile(workbook: Workbook): Promise<ExportFile> {
  return {
    name: 'test-cases.xlsx',
    bytes: new Uint8Array(await workbook.xlsx.writeBuffer()),
    contentType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  };
}

export async function openWorkbook(file: string, bytes: Uint8Array): Promise<Workbook> {
  await checkArchive(file, bytes);
  try {
    return await new ExcelJS.Workbook().xlsx.load(new Uint8Array(bytes).buffer);
  } catch (cause) {
    throw new InputError(`${file} cannot be opened as an Excel workbook. Save it again as .xlsx.`, { cause });
  }
}
