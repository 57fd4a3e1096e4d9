import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { isolatedEnvironment } from '../../support/environment.ts';

const NAMES = ['chromium', 'chromium-browser'];
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const WAIT_MS = 30_000;

export function launchChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error('Chromium is not on PATH. Install it (apt-get install chromium), or set CHROMIUM_PATH.');
  }
  return chromium.launch({ executablePath, args: [...OFFLINE, '--disable-gpu'], env: isolatedEnvironment() });
}

/**
 * A page in a profile of its own. `page.faults` collects what no test may cause: an uncaught error, a breach of the
 * content security policy, or a request to any origin but the given ones.
 */
export async function openPage(browser, origins, { width = 1440, height = 900, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width, height },
    locale: 'en-US',
    baseURL: origins[0],
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(WAIT_MS);
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(String(error)));
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) {
      page.faults.push(message.text());
    }
  });
  page.on('request', (request) => {
    if (!origins.includes(new URL(request.url()).origin)) {
      page.faults.push(`A request to ${request.url()}`);
    }
  });
  return page;
}
