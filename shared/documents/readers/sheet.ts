import type { Block, Document } from '../../domain/document.ts';
import { csvRows } from './csv-rows.ts';

/** The name that a spreadsheet gives a sheet says nothing about it. */
const DEFAULT_NAME = /^(sheet|tabelle|feuil|hoja|工作表)\s*\d*$/i;

function tableOf(rows: string[][]): Block[] {
  const filled = rows.filter((row) => row.some((cell) => cell.trim() !== ''));
  const used = new Set(
    filled.flatMap((row) => row.flatMap((cell, column) => (cell.trim() === '' ? [] : [column]))),
  );
  const columns = [...used].sort((a, b) => a - b);
  return filled.length > 0
    ? [{ kind: 'table', rows: filled.map((row) => columns.map((column) => row[column] ?? '')) }]
    : [];
}

export function readCsv(file: string, text: string): Document {
  return { file, blocks: tableOf(csvRows(file, text)), warnings: [] };
}

export async function readWorkbook(file: string, bytes: Uint8Array): Promise<Document> {
  const { workbookSheets } = await import('./workbook-sheets.ts');
  const sheets = await workbookSheets(file, bytes);
  const blocks = sheets.flatMap(({ name, rows, pictures }): Block[] => {
    const unreadable = 'Pictures in a workbook are not read. Add the picture as a source.';
    const figures = Array.from(
      { length: pictures },
      (): Block => ({ kind: 'picture', role: 'figure', text: '', unreadable }),
    );
    const content = [...tableOf(rows), ...figures];
    const named = content.length > 0 && (sheets.length > 1 || !DEFAULT_NAME.test(name));
    return named ? [{ kind: 'heading', level: 1, text: name }, ...content] : content;
  });
  const hidden = sheets.filter((sheet) => sheet.hidden && sheet.rows.length > 0);
  return {
    file,
    blocks,
    warnings: hidden.map(({ name }) => `${file}: the hidden sheet "${name}" was read too.`),
  };
}
