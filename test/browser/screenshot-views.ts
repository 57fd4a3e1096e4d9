// Takes every view at a desktop's and a phone's width, in both languages, and runs axe on each.
import { join } from 'node:path';
import { faultsOfView } from './support/accessibility.ts';
import { startSite } from './support/site.ts';
import { prepareTour, tour } from './support/tour.ts';

const [folder] = process.argv.slice(2);
if (!folder) {
  throw new Error('Usage: npm run screenshot:views -- FOLDER');
}

const SCREENS = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
];

const site = await startSite();
const faults = [];
try {
  const views = await prepareTour(site);
  for (const options of SCREENS.flatMap((screen) =>
    ['en-US', 'zh-CN'].map((locale) => ({ ...screen, locale })),
  )) {
    await tour(site, views, options, async (view, page) => {
      const name = `${options.width}-${options.locale}-${view}`;
      await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
      faults.push(...(await faultsOfView(page)).map((fault) => `${name}: ${fault}`));
    });
  }
  faults.push(...(await site.reset()));
} finally {
  await site.close();
}
console.log(faults.join('\n') || `No fault. The pictures are in ${folder}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
