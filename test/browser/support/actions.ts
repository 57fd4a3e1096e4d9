export function button(scope, name) {
  return scope.getByRole('button', { name, exact: true });
}

export function see(scope, text) {
  return scope.getByText(text).first().waitFor();
}

export function openTab(page, name) {
  return page
    .getByRole('navigation', { name: 'Suite' })
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
}

export function rowOf(page, id) {
  return page.getByRole('row').filter({ has: page.getByRole('gridcell', { name: id, exact: true }) });
}

/** Presses a button that asks for a file, and gives it one. */
export async function chooseFile(page, label, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

/** Waits until no edit is on its way. */
export function saved(page) {
  return page.getByText('Saving…').waitFor({ state: 'detached' });
}

/** Waits until nothing on the page is still loading. */
export async function settled(page) {
  await page.locator('h1').waitFor({ state: 'attached' });
  await page.waitForFunction(() => !document.querySelector('.loading'));
  await page.evaluate(() => document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 100))));
}

export async function casesOf(api, suiteId) {
  return (await api.get(`${api.project}/suites/${suiteId}/cases`)).body.items;
}

export function editCase(api, suiteId, id, revision, fields) {
  return api.post(`${api.project}/suites/${suiteId}/edits`, {
    edits: [{ action: 'change', id, revision, fields }],
  });
}
