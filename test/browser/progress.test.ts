import { HttpFailure } from '../support/fake-model/server.ts';
import { workload } from '../support/workload.ts';
import { button, chooseFile, see } from './support/actions.ts';
import { generate } from './support/site.ts';
import { PROFILE } from './support/specification.ts';
import { useSite } from './support/use-site.ts';

let site;
useSite({}, (started) => {
  site = started;
});

const inRound = (round) => (call) =>
  call.kind === 'review' && call.text.includes(`review for round ${round}`);

async function watchNewJob() {
  const job = await site.api().submit({ text: PROFILE, options: { fresh: true } });
  return site.open(`/projects/default/jobs/${job.id}`);
}

/** Resolves when a socket that the page opens from now on brings an event of this round. */
function pushedOverSocket(page, round) {
  return new Promise((resolve) => {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes(`"round":${round}`) && resolve()),
    );
  });
}

test('a reload and a dropped socket in mid-job lose nothing and repeat nothing', async () => {
  const [releaseSecond, releaseThird] = [site.hold(inRound(2)), site.hold(inRound(3))];
  const page = await watchNewJob();
  const rounds = page.locator('.section-progress').first().locator('.round');
  await rounds.getByText('Round 178').waitFor();

  await page.reload();
  await rounds.getByText('Round 178').waitFor();

  await site.crash();
  await see(page, 'The live connection is down');
  const pushed = pushedOverSocket(page, 2);
  await site.restart();
  await page.getByText('The live connection is down').waitFor({ state: 'detached' });
  releaseSecond();
  await pushed;
  await rounds.getByText('Round 286').waitFor();
  expect(await rounds.count()).toBe(2);
  expect(await page.getByRole('alert').count()).toBe(0);

  releaseThird();
  await button(page, 'Import 12 tests').waitFor();
}, 120_000);

test('a failed job says why and what to do, stays so after a reload, and resumes', async () => {
  site.answer = () => Promise.reject(new HttpFailure(401));
  const page = await watchNewJob();
  await page.getByRole('alert').waitFor();
  await page.reload();

  expect(await page.getByRole('alert').innerText()).toMatch(/testgen doctor[\s\S]+HTTP 401/);

  site.answer = (_call, scripted) => scripted;
  await button(page, 'Resume').click();
  await button(page, 'Import 12 tests').waitFor();
});

test('a job can be cancelled, and the history shows that', async () => {
  const release = site.hold(inRound(1));
  const page = await watchNewJob();
  await see(page, 'In review');

  await button(page, 'Cancel the job').click();
  await see(page, 'This job was cancelled');
  release();

  await page.getByRole('link', { name: 'Jobs' }).click();
  expect(await page.locator('.list-row').first().innerText()).toContain('Cancelled');
});

test('a file that cannot be used is named before a job starts', async () => {
  const page = await site.open('/projects/default/new');

  await chooseFile(page, 'Choose files', 'empty.md', '');
  await see(page, 'empty.md is empty.');
  expect(await button(page, 'Generate tests').isDisabled()).toBe(true);

  await button(page, 'Remove empty.md').click();
  await chooseFile(page, 'Choose files', 'broken.pdf', '%PDF-1.7 and no more');
  await page.getByRole('alert').filter({ hasText: 'broken.pdf' }).waitFor();
});

test('where no socket can be opened, progress still arrives', async () => {
  const release = site.hold(inRound(2));
  const page = await watchNewJob();
  await page.routeWebSocket(/ticket=/, (socket) => socket.close());
  await page.reload();
  await see(page, 'The live connection is down');
  const releaseThird = site.hold(inRound(3));

  release();

  await see(page, 'Round 286');
  releaseThird();
});

test('a job that lost a section is shown as partial, and resuming fills it in', async () => {
  site.answer = ({ kind, text }, scripted) =>
    kind === 'analysis' && text.includes('save the Billing')
      ? Promise.reject(new HttpFailure(400))
      : scripted;
  const job = await generate(site.api(), { 'shop.md': workload(20) }, { review: false });
  const page = await site.open(`/projects/default/jobs/${job.id}`);
  await see(page, 'Part of the specification was not covered');
  await button(page, 'Import 40 tests').waitFor();

  site.answer = (_call, scripted) => scripted;
  await button(page, 'Resume').click();

  await button(page, 'Import 80 tests').waitFor();
  expect(await page.getByText('Partial', { exact: true }).count()).toBe(0);
});

test('an estimate over the cap is flagged, and an admin can raise the cap', async () => {
  const api = await site.project('thrifty');
  await api.call('PATCH', api.project, { body: { defaults: { maxCostUsd: 0.001 } } });
  const page = await site.open('/projects/thrifty/new', { role: 'admin' });
  await page.getByLabel('Or paste text').fill(PROFILE);
  await see(page, 'Over the cap');

  await page.getByLabel('Cost cap for a job').fill('5');
  await button(page, 'Generate tests').click();

  await button(page, 'Import 12 tests').waitFor();
});
