import { readSheetRows } from '../../documents/readers/sheet-rows.ts';
import { InputError } from '../../domain/errors.ts';
import { findCaseHeader, hasScript } from '../../exporters/case-headers.ts';
import { fieldsOf, readOwnWorkbook, statusOf } from '../../exporters/excel/read-workbook.ts';
import { unguardFormula } from '../../exporters/text/formula-guard.ts';
import type { NewLibraryCase } from '../library-case.ts';
import { toLibraryCase } from './found-case.ts';
import { readPlainSheet } from './plain-sheet.ts';
import { isQase, readQase } from './qase.ts';

type Sheets = Awaited<ReturnType<typeof readSheetRows>>;

function ownCases(file: string, sheets: Sheets): NewLibraryCase[] | undefined {
  const workbook = readOwnWorkbook(sheets);
  const suiteId = workbook?.exported?.suiteId;
  return workbook?.rows
    .filter((row) => row.cells.title?.trim() && statusOf(file, row) !== 'obsolete')
    .map((row) => {
      const caseId = row.cells.id?.trim() || undefined;
      const wasExported = suiteId && caseId && workbook.exported?.prints.has(caseId);
      const origin = wasExported ? { suiteId, caseId } : undefined;
      return { title: '', ...fieldsOf(file, row), externalId: caseId, origin };
    });
}

function otherCases(file: string, sheets: Sheets): NewLibraryCase[] {
  const headed = sheets.flatMap(({ name, rows }) => {
    const header = findCaseHeader(rows);
    // Only a CSV file, which is named for its one sheet, needs its formulas guarded.
    const plain = name === file ? rows.map((cells) => cells.map(unguardFormula)) : rows;
    return header ? [{ header, rows: plain }] : [];
  });
  if (headed.length === 0) {
    throw new InputError(
      `${file} has no header row that names a title column (such as "Title" or "用例标题") and another column of a case (such as "Steps" or "预期结果").`,
    );
  }
  // Beside sheets with steps, a mere list of names is a cover page or an index.
  const scripted = headed.filter(({ header }) => hasScript(header.columns));
  return (scripted.length > 0 ? scripted : headed)
    .flatMap(({ header, rows }) =>
      isQase(header.names)
        ? readQase(header.names, rows.slice(header.row + 1))
        : readPlainSheet(rows, header),
    )
    .map(toLibraryCase);
}

/** The cases of a workbook or a CSV file. */
export async function readSheets(file: string, bytes: Uint8Array): Promise<NewLibraryCase[]> {
  const sheets = await readSheetRows(file, bytes);
  return ownCases(file, sheets) ?? otherCases(file, sheets);
}
