import { workload } from '../workload.ts';

const QUICK = { review: false, formats: [] };

/** One suite's life, in a project of its own. Each test goes on from where the one before left it. */
export function suitesContract(world) {
  let user;
  let suite;
  const get = async (path) => (await user.get(suite + path)).body;
  const edit = (...edits) => user.post(`${suite}/edits`, { edits });
  const download = async (body) =>
    Buffer.from(await (await fetch((await user.post(`${suite}/exports`, body)).body.url)).arrayBuffer());

  beforeAll(async () => {
    const projectId = await world.newProject();
    user = await world.as([`${projectId}:developer`], projectId);
    const job = await user.ended((await user.submit({ text: workload(2), options: QUICK })).id);
    suite = `${user.project}/suites/${job.suiteId}`;
  });

  test('a suite is read in pages, with the passages behind its cases', async () => {
    expect((await user.get(`${user.project}/suites`)).body.suites).toMatchObject([{ version: 1, cases: 8 }]);
    expect(await get('')).toMatchObject({ version: 1, counts: { ready: 8, covered: 2 }, files: ['text.md'] });
    expect(await get('/cases?limit=3&offset=3')).toMatchObject({
      total: 8,
      next: 6,
      items: [{ id: 'TC-004' }, {}, {}],
    });
    expect(await get('/cases?search=SIGNED-OUT+display')).toMatchObject({
      items: [{ id: 'TC-008', edited: false }],
    });
    expect(await get('/cases/TC-005')).toMatchObject({
      requirements: [{ id: 'REQ-002', status: 'covered' }],
      passages: [{ text: expect.stringContaining('display name') }],
    });
  });

  test('an edit makes a version, a stale one is a conflict, and a delete can be undone', async () => {
    const change = { action: 'change', id: 'TC-001', revision: 1, fields: { title: 'Mine' } };
    expect((await edit(change)).body).toMatchObject({
      version: 2,
      cases: [{ title: 'Mine', revision: 2, edited: true }],
    });
    expect((await edit({ ...change, fields: { title: 'Theirs' } })).status).toBe(409);
    expect((await edit({ action: 'delete', id: 'TC-002', revision: 1 })).body.removedIds).toEqual(['TC-002']);
    expect((await user.post(`${suite}/versions/3/undo`)).body).toMatchObject({
      version: 4,
      cases: [{ id: 'TC-002' }],
    });
    expect(await get('/versions?limit=2')).toMatchObject({
      versions: [{ kind: 'undo' }, { kind: 'edit' }],
      next: 3,
    });
    expect((await get('/versions/2/differences')).items).toMatchObject([{ after: { title: 'Mine' } }]);
    expect((await get('/cases/TC-001?version=1')).case.title).not.toBe('Mine');
  });

  test('an export holds the edits, and its workbook can be sent back', async () => {
    expect((await download({ format: 'md' })).toString()).toContain('Mine');
    expect((await download({ format: 'md', version: 1 })).toString()).not.toContain('Mine');
    const workbook = await user.upload('cases.xlsx', await download({ format: 'xlsx' }));
    expect((await user.post(`${suite}/workbook-edits`, workbook)).body).toMatchObject({
      changed: false,
      version: 4,
    });
  });

  test("an update leaves a proposal beside a person's case, and flags the library's copies", async () => {
    expect((await user.post(`${suite}/library`, { cases: ['TC-001', 'TC-005'] })).body.added).toBe(2);
    const text = workload(2).replace('at most 21', 'at most 30');
    const job = (await user.post(`${suite}/update`, { text, options: QUICK })).body;
    expect(await user.ended(job.id)).toMatchObject({ status: 'complete', suiteVersion: 5 });
    expect((await get('/changes/requirements')).items).toMatchObject([{ change: 'changed' }]);
    const [{ id, revision, title }] = (await get('/cases?status=needs-review')).items;
    expect(title).toBe('Mine');
    expect((await edit({ action: 'accept-proposal', id, revision })).body.cases).toMatchObject([
      { status: 'draft' },
    ]);
    expect((await user.get(`${user.project}/library`)).body.cases.map(({ stale }) => stale)).toEqual([
      true,
      false,
    ]);
  });

  test('a refinement adds a version, and a rollback takes it back', async () => {
    const job = (
      await user.post(`${suite}/refine`, { instructions: 'add performance tests', options: QUICK })
    ).body;
    await user.ended(job.id);
    expect(await get('')).toMatchObject({
      version: 7,
      changes: { kind: 'refine', cases: { new: 1 }, keptCases: 8 },
    });
    expect((await user.post(`${suite}/rollback`, { from: 7, to: 6 })).body.removedIds).toEqual(['TC-009']);
  });

  test('the library takes files and cases, and is searched', async () => {
    const library = `${user.project}/library`;
    const file = await user.upload(
      'old.csv',
      'Title,Steps,Expected Result\nPay by voucher,Enter the code,It is accepted\n',
    );
    expect((await user.post(`${library}/files`, file)).body).toEqual({ added: 1, updated: 0, unchanged: 0 });
    expect((await user.post(`${library}/cases`, { cases: [{ title: 'Pay by card' }] })).body.added).toBe(1);
    const { cases } = (await user.get(`${library}?search=voucher`)).body;
    expect(cases).toMatchObject([{ title: 'Pay by voucher' }]);
    await user.call('DELETE', `${library}/cases/${cases[0].id}`);
    expect((await user.get(`${library}/cases/${cases[0].id}`)).status).toBe(404);
  });
}
