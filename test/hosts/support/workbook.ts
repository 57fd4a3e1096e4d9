import ExcelJS from 'exceljs';

/** The ids in the first column of the cases' sheet, in the workbook among `files`. */
export async function caseIdsInWorkbook(files) {
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(files.find((file) => file.endsWith('.xlsx')));
  const cells = workbook.getWorksheet('Test Cases').getColumn(1).values;
  return cells.filter((cell) => /^TC-\d+$/.test(cell));
}
