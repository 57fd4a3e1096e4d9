import axe from 'axe-core';

/** What axe rates as serious or critical, and whether the page spills over sideways. */
export async function faultsOfView(page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(axe.source);
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const spills = await page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);
  return [
    ...violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ...(spills ? ['The page is wider than the window.'] : []),
  ];
}
