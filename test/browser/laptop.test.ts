import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { button, chooseFile, download, openTab, see } from './support/actions.ts';
import { PROFILE } from './support/specification.ts';
import { useSite } from './support/use-site.ts';

let site;
useSite({ hasModel: false, hasSignIn: false }, (started) => {
  site = started;
});

/** Drags a real file in from outside the browser. */
async function drop(page, path) {
  const { x, y } = await page.locator('.drop-zone').boundingBox();
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    await devTools.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  }
}

test('with no key and no sign-in, the rules engine runs and says so, and edits come back from Excel', async () => {
  const page = await site.open('/');
  await page.getByRole('link', { name: 'Start from a specification' }).click();
  await see(page, 'No model is configured, so the rules engine runs');
  await see(page, 'ANTHROPIC_API_KEY');

  const path = join(site.folder, 'profile.md');
  writeFileSync(path, PROFILE);
  await drop(page, path);
  await see(page, 'profile.md');
  await page
    .getByLabel('Or paste text')
    .fill('FR-9: When a customer signs out, the system shall end the session.');
  await page.locator('.facts', { hasText: 'Model calls0' }).waitFor();
  await button(page, 'Generate tests').click();
  await page.getByRole('link', { name: 'Open the workspace' }).click();
  await see(page, '4 of 4 requirements covered');
  await openTab(page, 'Review');
  await see(page, 'No model reviewed this suite');

  await openTab(page, 'Export');
  const workbook = await new ExcelJS.Workbook().xlsx.readFile((await download(page, 'Download Excel')).path);
  const sheet = workbook.getWorksheet('Test Cases');
  sheet.getCell(2, sheet.getRow(1).values.indexOf('Title')).value = 'Typed in Excel';
  await chooseFile(page, 'Choose a workbook', 'cases.xlsx', await workbook.xlsx.writeBuffer());
  await see(page, 'Saved as version 2');

  const template = new ExcelJS.Workbook();
  template.addWorksheet('Ours').addRow(['ID', 'Title', 'Steps', 'Expected Result']);
  const filling = page.waitForEvent('download');
  await chooseFile(page, 'Choose a template', 'ours.xlsx', await template.xlsx.writeBuffer());
  await template.xlsx.readFile(await (await filling).path());
  expect(template.getWorksheet('Ours').getCell('B2').text).toBe('Typed in Excel');

  await openTab(page, 'Cases');
  expect(await page.locator('.cell-title').first().innerText()).toBe('Typed in Excel');
});

test('the library takes a sheet, finds a case and removes it', async () => {
  const page = await site.open('/projects/default/library');
  await chooseFile(
    page,
    'Import a file',
    'old.csv',
    'Title,Steps,Expected Result\nPay by card,Pay,Paid\nSign out,Leave,Gone\n',
  );
  await see(page, 'Library: 2 added');

  await page.getByLabel('Search the library').last().fill('card');
  await page.getByText('Sign out').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: /Pay by card/ }).click();
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();

  await see(page, 'No case matches');
  expect((await site.api().get('/api/projects/default/library')).body.cases).toMatchObject([
    { title: 'Sign out' },
  ]);
});

test('a link to nothing says so', async () => {
  const page = await site.open('/projects/default/suites/gone');

  expect(await page.getByRole('alert').innerText()).toMatch(/Check the link[\s\S]+There is no suite gone/);
});
