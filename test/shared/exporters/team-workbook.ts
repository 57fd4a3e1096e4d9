import ExcelJS from 'exceljs';

export const TEAM_FILL = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFFFF0E0' } };

/** A team's form: a cover with a count, a title, a header, a sample case, two formatted rows and a footer. */
export async function teamWorkbook(headers) {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet('Cover').addRow(['Cases', { formula: "COUNTA('Q&A plan'!B3:B5)", result: 1 }]);
  const sheet = workbook.addWorksheet('Q&A plan');
  sheet.columns = headers.map(() => ({ width: 28 }));
  sheet.addRow(['Harbour Library test plan']).font = { size: 16, bold: true };
  sheet.mergeCells(1, 1, 1, headers.length);
  sheet.addRow([...headers, 'Length']).font = { bold: true };
  sheet.addRow(headers.map((header) => `Sample ${header}`));
  for (const number of [4, 5]) {
    for (const column of headers.keys()) {
      sheet.getCell(number, column + 1).style = { fill: TEAM_FILL, font: { name: 'Georgia', size: 9 } };
    }
    sheet.getCell(number, headers.length + 1).value = { formula: `LEN(B${number})` };
  }
  sheet.dataValidations.add('A3:A5', { type: 'textLength', operator: 'lessThan', formulae: [40] });
  sheet.getCell('A6').value = 'Approved by:';
  sheet.mergeCells('A6:B6');
  return { name: 'plan.xlsx', bytes: new Uint8Array(await workbook.xlsx.writeBuffer()) };
}
