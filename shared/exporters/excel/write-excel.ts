import ExcelJS from 'exceljs';
import type { Suite } from '../../domain/suite.ts';
import { type ExportFile, workbookFile } from '../export-file.ts';
import { noticesOf } from '../notices.ts';
import { casesTable, filteredOutTable, testPointsTable } from '../tables/cases.ts';
import { changeTables } from '../tables/changes.ts';
import { accountTable, traceabilityTable } from '../tables/coverage.ts';
import { openIssuesTable } from '../tables/open-issues.ts';
import { questionsTable } from '../tables/questions.ts';
import { reviewTable } from '../tables/review.ts';
import { statisticsTable } from '../tables/statistics.ts';
import { oneLine, shortened } from '../text/plain.ts';
import { addSheet } from './add-sheet.ts';
import { RECORD_SHEET, recordRows } from './export-record.ts';

/** Excel allows 255 characters in a page header, and each "&" counts twice. */
const TITLE_IN_HEADER = 90;
const RED = 'FFC00000';

export async function writeExcel(suite: Suite): Promise<ExportFile[]> {
  const workbook = new ExcelJS.Workbook();
  const title = shortened(oneLine(suite.title), TITLE_IN_HEADER);
  const created = new Date(suite.createdAt);
  Object.assign(workbook, {
    title,
    creator: 'testgen',
    lastModifiedBy: 'testgen',
    created,
    modified: created,
  });

  const pageHeader = [title, ...noticesOf(suite).map(({ label }) => label)].join(' · ');
  const options = { language: suite.language, pageHeader };
  addSheet(workbook, casesTable(suite), { ...options, frozenColumns: 1 });
  addSheet(workbook, testPointsTable(suite), options);
  const statistics = addSheet(workbook, statisticsTable(suite), options);
  addSheet(workbook, traceabilityTable(suite), { ...options, frozenColumns: 1 });
  addSheet(workbook, questionsTable(suite), options);
  addSheet(workbook, filteredOutTable(suite), options);
  addSheet(workbook, reviewTable(suite), { ...options, frozenColumns: 3 });
  addSheet(workbook, openIssuesTable(suite), options);
  addSheet(workbook, accountTable(suite), options);
  for (const table of changeTables(suite)) {
    addSheet(workbook, table, options);
  }
  workbook.addWorksheet(RECORD_SHEET, { state: 'veryHidden' }).addRows(recordRows(suite));

  // A partial suite opens on the sheet that says so.
  if (suite.status === 'partial') {
    statistics.properties.tabColor = { argb: RED };
    const activeTab = workbook.worksheets.indexOf(statistics);
    workbook.views = [
      { x: 0, y: 0, width: 28_000, height: 16_000, firstSheet: 0, activeTab, visibility: 'visible' },
    ];
  }
  return [workbookFile(new Uint8Array(await workbook.xlsx.writeBuffer()))];
}
