import { faultsOfView } from './support/accessibility.ts';
import { button, download, see, settled } from './support/actions.ts';
import { prepareTour, tour } from './support/tour.ts';
import { useSite } from './support/use-site.ts';

let site;
let views;
useSite({}, async (started) => {
  site = started;
  views = await prepareTour(site);
});

test.each([
  { width: 1440, height: 900, locale: 'en-US', colorScheme: 'light' },
  { width: 390, height: 844, locale: 'zh-CN', colorScheme: 'dark' },
])(
  'axe finds nothing serious in any view: $width px, $locale, $colorScheme',
  async (options) => {
    const faults = [];
    await tour(site, views, options, async (name, page) => {
      expect(await page.locator('html').getAttribute('lang')).toBe(options.locale);
      faults.push(...(await faultsOfView(page)).map((fault) => `${name}: ${fault}`));
    });
    expect(faults).toEqual([]);
  },
  180_000,
);

const CHANGING =
  /^(New suite|New version|New project|Settings|Refine|Import|Undo|Redo|Approve|Back to draft|Edit|Delete|Add a|Accept|Reject|Restore|Go back|Cancel|Resume|Choose|Select|Save|Generate tests|Remove)\b/;

async function controlsThatChange(page) {
  const names = await page
    .locator('a, button, input')
    .evaluateAll((all) => all.map((one) => (one.ariaLabel ?? one.textContent).trim()));
  return names.filter((name) => CHANGING.test(name));
}

test('a viewer can read and download everything, and is offered nothing else', async () => {
  const page = await site.open(views.cases, { role: 'viewer' });
  const changes = [];
  page.on('request', (request) => {
    if (request.method() !== 'GET' && !/\/(ticket|exports)$/.test(request.url())) {
      changes.push(request.url());
    }
  });
  await page.getByRole('grid').focus();
  for (const key of ['a', 'Delete', 'e', 'Control+z', 'Enter']) {
    await page.keyboard.press(key);
  }
  await page.getByRole('region', { name: 'TC-001' }).waitFor();

  for (const [name, path] of Object.entries(views)) {
    await page.evaluate((next) => history.pushState(null, '', next), path);
    await settled(page);
    expect([name, await controlsThatChange(page), await page.locator('.dialog-foot').count()]).toEqual([
      name,
      [],
      0,
    ]);
  }

  await page.goto(views.export);
  expect((await download(page, 'Download TestRail')).name).toMatch(/testrail\.csv$/);
  expect(changes).toEqual([]);
  const developer = await site.open(views.case);
  await settled(developer);
  expect(await controlsThatChange(developer)).toEqual(
    expect.arrayContaining(['Edit', 'Accept', 'New suite']),
  );
}, 120_000);

test('the language can be changed, and is remembered', async () => {
  const page = await site.open(views.suites);
  await button(page, '中文').click();
  await page.reload();

  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('套件');
});

test('an admin makes a project, sets its defaults and turns its jobs off', async () => {
  const page = await site.open(views['new-project'], { role: 'admin' });
  await page.getByLabel('Name').fill('Seed Bank');
  await button(page, 'Create').click();
  await see(page, 'No suite yet');

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByText('BDD', { exact: true }).click();
  await page.getByLabel('Score to reach').fill('85');
  await page.getByText('Allow new jobs').click();
  await button(page, 'Save settings').click();
  await see(page, 'Settings saved');

  expect((await site.api().get('/api/projects/seed-bank')).body).toMatchObject({
    specToTest: false,
    defaults: { style: 'bdd', threshold: 85 },
  });
  expect(await page.getByRole('link', { name: 'New suite' }).count()).toBe(0);
});
