import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apiClient } from '../../support/api-client.ts';
import { startFakeModel } from '../../support/fake-model/server.ts';
import { SECRET, startServer, tokenFor } from '../../support/server.ts';
import { launchChromium, openPage } from './chromium.ts';

/**
 * The built server, the scripted model and Chromium. With `hasModel: false` the rules engine runs, and with
 * `hasSignIn: false` no token is needed. `prepare(cwd)` may fill the server's folder first.
 */
export async function startSite({ hasModel = true, hasSignIn = true, env: moreEnv = {}, prepare } = {}) {
  const browser = await launchChromium();
  const cwd = mkdtempSync(join(tmpdir(), 'testgen-web-'));
  await prepare?.(cwd);
  const model = await startFakeModel({ answer: (call, scripted) => site.answer(call, scripted) });
  const env = { ...(hasSignIn && { TESTGEN_AUTH_SECRET: SECRET }), ...moreEnv };
  let server = await startServer({ cwd, env, settings: hasModel ? { models: [model.slot()] } : undefined });
  const { url } = server;
  const tokenOf = (role) => tokenFor({ subject: role, groups: [`*:${role}`] });
  const adminToken = hasSignIn ? await tokenOf('admin') : undefined;
  const pages = [];

  const site = {
    url,
    folder: cwd,
    tokenOf,
    /** Replace it to change what the model says. */
    answer: (_call, scripted) => scripted,
    api: (projectId) => apiClient(url, adminToken, projectId),

    /** Opens a path, through a sign-in link unless `role` is null. */
    async open(path, { role = 'developer', origins = [], ...options } = {}) {
      const page = await openPage(browser, [url, ...origins], options);
      pages.push(page);
      await page.goto(hasSignIn && role ? `${path}#token=${await tokenOf(role)}` : path);
      return page;
    },

    /** Keeps the model from answering the calls that `matches` picks, until the result is called. */
    hold(matches) {
      const earlier = site.answer;
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      site.answer = async (call, scripted) => {
        await (matches(call) && released);
        return earlier(call, scripted);
      };
      return release;
    },

    /** A new project, so that no test sees another's suites or library. */
    async project(id, name = id) {
      await site.api().post('/api/projects', { id, name });
      return site.api(id);
    },

    crash: () => server.stop('SIGKILL'),
    async restart() {
      server = await startServer({ cwd, env: { ...env, PORT: new URL(url).port } });
    },

    /** Closes the pages and puts the model back. Resolves with the pages' faults. */
    async reset() {
      site.answer = (_call, scripted) => scripted;
      const closing = pages.splice(0);
      await Promise.all(closing.map((page) => page.context().close()));
      return closing.flatMap((page) => page.faults);
    },

    async close() {
      await Promise.all([browser.close(), server.stop(), model.close()]);
      rmSync(cwd, { recursive: true, force: true });
    },
  };
  return site;
}

/** Makes a suite through the API, and resolves with its job. */
export async function generate(api, files, options = {}) {
  const sources = await Promise.all(Object.entries(files).map(([name, bytes]) => api.upload(name, bytes)));
  return api.ended((await api.submit({ sources, options: { fresh: true, ...options } })).id);
}
