import type { Block, Document } from '../../domain/document.ts';
import { csvRows } from './csv-rows.ts';
import { embeddedPicture } from './embedded-picture.ts';
import type { Sheet } from './workbook-sheets.ts';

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

function warningsOf(file: string, { name, rows, hidden, struck }: Sheet): string[] {
  return [
    ...(hidden && rows.length > 0 ? [`${file}: the hidden sheet "${name}" was read too.`] : []),
    ...(struck ? [`${file}: struck-out text in the sheet "${name}" was taken as withdrawn.`] : []),
  ];
}

export async function readWorkbook(
  file: string,
  bytes: Uint8Array,
  options: { pictures: boolean },
): Promise<Document> {
  const { workbookSheets } = await import('./workbook-sheets.ts');
  const sheets = await workbookSheets(file, bytes);
  const used = sheets.filter(({ rows, pictures }) => rows.length + pictures.length > 0);
  const blocks: Block[] = [];
  for (const { name, rows, pictures } of used) {
    if (used.length > 1 || !DEFAULT_NAME.test(name)) {
      blocks.push({ kind: 'heading', level: 1, text: name });
    }
    blocks.push(...tableOf(rows));
    for (const picture of pictures) {
      blocks.push(...(await embeddedPicture(picture, '', options)));
    }
  }
  const warnings = sheets.flatMap((sheet) => warningsOf(file, sheet));
  const extras = await (await import('./workbook-extras.ts')).unreadExtras(bytes);
  if (extras.length > 0) {
    warnings.push(`${file}: not read: ${extras.join(', ')}. Put what matters in cells, or add a PDF of it.`);
  }
  return { file, blocks, warnings };
}
