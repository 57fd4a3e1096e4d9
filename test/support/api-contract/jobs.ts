import contentDisposition from 'content-disposition';
import { workload } from '../workload.ts';

export function jobsContract(world) {
  const jobs = () => `${world.developer.project}/jobs`;

  test('an uploaded file becomes a reviewed suite, which downloads under its own name', async () => {
    expect(world.job).toMatchObject({
      status: 'complete',
      engine: 'model',
      sources: [{ name: '登录 “需求”.md' }],
    });
    expect(world.job.usage.calls).toBeGreaterThan(0);
    expect(JSON.stringify(world.job)).not.toMatch(/sources\/|results\//);

    const { downloads } = (await world.developer.get(`${jobs()}/${world.job.id}/downloads`)).body;
    expect(downloads.map(({ file }) => file)).toEqual(
      expect.arrayContaining(['suite.json', 'test-cases.xlsx', 'test-cases.md', 'test-cases.xmind']),
    );
    const response = await fetch(downloads.find(({ file }) => file === 'suite.json').url);
    const disposition = response.headers.get('content-disposition');
    expect(disposition).toMatch(/^[ -~]+$/);
    expect(contentDisposition.parse(disposition).parameters.filename).toBe('登录 “需求”-suite.json');
    const suite = await response.json();
    expect(suite.requirements.map(({ id }) => id)).toEqual(['REQ-001', 'REQ-002']);
    expect(suite.review.score).toBeGreaterThan(0);
  });

  test('an estimate names the models and the cost, and starts no job', async () => {
    const projectId = await world.newProject({ defaults: { maxCostUsd: 0.0001 } });
    const user = await world.as([`${projectId}:developer`], projectId);
    const { body } = await user.post(`${user.project}/estimates`, { text: workload(20) });
    expect(body).toMatchObject({
      engine: 'model',
      maxCostUsd: 0.0001,
      overCap: true,
      models: [{ used: true }],
    });
    expect(body.costUsd).toBeGreaterThan(0);
    expect((await user.get(`${user.project}/jobs`)).body.jobs).toEqual([]);
  });

  test('one idempotency key starts one job, also when sent twice at once', async () => {
    const request = { text: workload(1), options: { review: false, formats: [] } };
    const key = { 'idempotency-key': 'order 17' };
    const [first, second] = await Promise.all([1, 2].map(() => world.developer.submit(request, key)));
    expect(second.id).toBe(first.id);
    expect((await world.developer.post(jobs(), { text: 'Something else.' }, key)).status).toBe(409);

    await world.developer.ended(first.id);
    expect(await world.developer.submit(request, key)).toMatchObject({
      id: first.id,
      status: 'complete',
      attempt: 1,
    });
    const { jobs: listed } = (await world.developer.get(`${jobs()}?limit=100`)).body;
    expect(listed.filter(({ id }) => id === first.id)).toHaveLength(1);
  });

  test('jobs are listed newest first, a page at a time', async () => {
    const all = (await world.developer.get(`${jobs()}?limit=100`)).body.jobs;
    const paged = [];
    let next;
    do {
      const { body } = await world.developer.get(`${jobs()}?limit=1${next ? `&after=${next}` : ''}`);
      paged.push(...body.jobs.map(({ id }) => id));
      next = body.next;
    } while (next);
    expect(paged).toEqual(all.map(({ id }) => id));
    expect(paged.at(-1)).toBe(world.job.id);
  });

  test("a job over its project's cap fails unspent, and resumes under a higher one", async () => {
    const projectId = await world.newProject({
      defaults: { maxCostUsd: 0.0001, review: false, formats: [] },
    });
    const admin = await world.as([`${projectId}:admin`], projectId);
    const { id } = await admin.submit({ text: workload(1) });
    expect(await admin.ended(id)).toMatchObject({
      status: 'failed',
      error: { name: 'CostCapError' },
      usage: { calls: 0 },
    });
    expect((await admin.get(`${admin.project}/jobs/${id}/downloads`)).status).toBe(409);

    const resumed = await admin.post(`${admin.project}/jobs/${id}/resume`, { maxCostUsd: 5 });
    expect(resumed).toMatchObject({ status: 202, body: { attempt: 2 } });
    const job = await admin.ended(id);
    expect(job).toMatchObject({ status: 'complete', files: ['suite.json'] });
    expect(job.error).toBeUndefined();
    // The same calls were finished in another project, and are not shared with this one.
    expect(job.usage).toMatchObject({ reusedCalls: 0 });
    expect((await admin.post(`${admin.project}/jobs/${id}/resume`)).status).toBe(409);
  });

  test('cancelling ends a job, and leaves one that has ended alone', async () => {
    const { id } = await world.developer.submit({ text: workload(60), options: { fresh: true } });
    expect((await world.developer.post(`${jobs()}/${id}/cancel`)).body.status).toBe('cancelled');
    expect((await world.developer.events(id)).events).toContainEqual(
      expect.objectContaining({ type: 'job-ended', status: 'cancelled' }),
    );
    expect((await world.developer.post(`${jobs()}/${world.job.id}/cancel`)).body.status).toBe('complete');
  });

  test.each([
    ['no specification', 'jobs', {}, /Give a specification/],
    ['broken JSON', 'jobs', '{"text": ', /not valid JSON/],
    ['a misspelt option', 'jobs', { text: 'x', options: { langauge: 'zh' } }, /langauge/],
    ['an unknown stage', 'jobs', { text: 'x', options: { stage: 'beta' } }, /options\.stage.*prerelease/],
    ['a path for an upload id', 'jobs', { sources: [{ uploadId: '../x', name: 'x.md' }] }, /uploadId/],
    ['a file over the limit', 'uploads', { name: 'demo.mp4', bytes: 600 * 2 ** 20 }, /demo\.mp4 is 600 MB/],
  ])('%s is refused with its cause', async (_, route, request, cause) => {
    expect(await world.developer.post(`${world.developer.project}/${route}`, request)).toMatchObject({
      status: 400,
      body: { success: false, code: 'InputError', error: expect.stringMatching(cause) },
    });
  });

  test('an unknown route, project or job is a 404 in JSON', async () => {
    const admin = await world.as(['*:admin']);
    for (const path of ['/api/nothing', '/api/projects/nothing', `${jobs()}/nothing`]) {
      expect(await admin.get(path)).toMatchObject({ status: 404, body: { code: 'NotFoundError' } });
    }
  });
}
