import { apiClient, formOf } from '../api-client.ts';

const ROLES = ['viewer', 'developer', 'admin'];

/** Stated here and not read from the routes, so that a route which asks too little fails. */
const PUBLIC = ['getHealth', 'getSignIn', 'listStages'];
const ANY_USER = ['getMe', 'getModels', 'listProjects', 'createProject'];
const ADMIN_ONLY = ['updateProject'];
const VIEWERS_MAY_POST = ['createSocketTicket', 'exportSuite'];

function leastRole({ method, operationId }) {
  if (ADMIN_ONLY.includes(operationId)) {
    return 'admin';
  }
  return method === 'GET' || VIEWERS_MAY_POST.includes(operationId) ? 'viewer' : 'developer';
}

export function accessContract(world) {
  let operations;
  const inProjects = () =>
    operations.filter(({ operationId }) => ![...PUBLIC, ...ANY_USER].includes(operationId));

  beforeAll(async () => {
    const { paths } = (await apiClient(world.host.url).get('/api/openapi.json')).body;
    operations = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        path,
        method: method.toUpperCase(),
      })),
    );
  });

  /** Names the shared project and job. The bodies get as far as the project's check, and change nothing. */
  function attempt(client, { method, path, operationId }, projectId = world.projectId) {
    const { id, suiteId } = world.job;
    const values = { projectId, jobId: id, sessionId: id, suiteId, kind: 'markdown', version: '1' };
    const bodies = {
      generate: { projectId },
      refine: { sessionId: id },
      bulkImport: { projectId, testCases: [] },
      specToTests: formOf({ projectId, file: new File([], 'empty.md') }),
    };
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? 'none');
    return client.call(method, filled, { body: method === 'GET' ? undefined : (bodies[operationId] ?? {}) });
  }

  async function statusesFor(client, chosen, projectId) {
    const statuses = {};
    for (const operation of chosen) {
      statuses[operation.operationId] = (await attempt(client, operation, projectId)).status;
    }
    return statuses;
  }

  const each = (chosen, value) => Object.fromEntries(chosen.map((one) => [one.operationId, value(one)]));
  const admin = { subject: 'someone', groups: ['*:admin'] };

  test.each([
    ['no token', async () => undefined],
    ['an expired token', () => world.host.token({ ...admin, seconds: -120 })],
    ['a forged token', () => world.host.forgedToken(admin)],
    [
      'an unsigned token',
      async () =>
        `${Buffer.from('{"alg":"none"}').toString('base64url')}.${(await world.host.token(admin)).split('.')[1]}.`,
    ],
    [
      'a token whose claims were changed',
      async () => {
        const [header, , signature] = (await world.host.token({ subject: 'someone', groups: [] })).split('.');
        return [header, (await world.host.token(admin)).split('.')[1], signature].join('.');
      },
    ],
  ])('with %s, only the public routes answer', async (_, makeToken) => {
    expect(await statusesFor(apiClient(world.host.url, await makeToken()), operations)).toEqual(
      each(operations, ({ operationId }) => (PUBLIC.includes(operationId) ? 200 : 401)),
    );
  });

  test.each(ROLES)('a %s gets into just the routes of that role', async (role) => {
    const statuses = await statusesFor(await world.as([`${world.projectId}:${role}`]), inProjects());
    const outcomeOf = (status) => (status === 401 || status >= 500 ? status : status !== 403);
    expect(each(inProjects(), ({ operationId }) => outcomeOf(statuses[operationId]))).toEqual(
      each(inProjects(), (operation) => ROLES.indexOf(role) >= ROLES.indexOf(leastRole(operation))),
    );
  });

  test.each(ROLES)("another project's %s gets into none", async (role) => {
    const outsider = await world.as([
      `${await world.newProject()}:${role}`,
      'admin',
      `${world.projectId}x:admin`,
    ]);
    const isBySession = ({ path, operationId }) => path.includes('{sessionId}') || operationId === 'refine';
    expect(await statusesFor(outsider, inProjects())).toEqual(
      each(inProjects(), (operation) => (isBySession(operation) ? 404 : 403)),
    );
  });

  test('a role in one project does not raise the role in another', async () => {
    const user = await world.as([`${world.projectId}:viewer`, `${await world.newProject()}:admin`]);
    const beyond = inProjects().filter((operation) => leastRole(operation) !== 'viewer');
    expect(await statusesFor(user, beyond)).toEqual(each(beyond, () => 403));
  });

  test("another project's job, suite and upload cannot be reached through one's own project", async () => {
    const own = await world.newProject();
    const user = await world.as([`${own}:admin`], own);
    const byId = operations.filter(({ path }) => /\{projectId\}.*\{(jobId|suiteId)\}/.test(path));
    const statuses = await statusesFor(user, byId, own);
    for (const { operationId, requestBody } of byId) {
      expect([operationId, statuses[operationId]]).toEqual([operationId, requestBody?.required ? 400 : 404]);
    }
    const borrowed = await user.post(`${user.project}/jobs`, { sources: [world.source] });
    expect(borrowed).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining('has not been uploaded') },
    });
    expect((await user.get(`${user.project}/jobs`)).body.jobs).toEqual([]);
  });

  test('users see only their own projects, and "default" always exists', async () => {
    const user = await world.as([
      `${world.projectId}:viewer`,
      `${world.projectId}:developer`,
      'default:viewer',
    ]);
    const { projects, canCreateProjects } = (await user.get('/api/me')).body;
    expect(projects.map(({ id, role }) => `${id}:${role}`)).toEqual([
      'default:viewer',
      `${world.projectId}:developer`,
    ]);
    expect((await user.get('/api/projects')).body.projects).toEqual(projects);
    expect(canCreateProjects).toBe(false);
    expect((await user.post('/api/projects', { id: 'mine' })).status).toBe(403);
    expect((await (await world.as(['*:admin'])).post('/api/projects', { id: 'default' })).status).toBe(409);
  });

  test('with specToTest off no job starts, until an admin turns it on', async () => {
    const projectId = await world.newProject({ specToTest: false });
    const user = await world.as([`${projectId}:admin`], projectId);
    const starters = operations.filter(({ operationId }) =>
      ['submitJob', 'generate', 'specToTests', 'resumeJob'].includes(operationId),
    );
    for (const operation of starters) {
      expect(await attempt(user, operation, projectId)).toMatchObject({
        status: 403,
        body: { error: expect.stringContaining('specToTest') },
      });
    }
    await user.call('PATCH', user.project, { body: { specToTest: true } });
    expect((await user.post(`${user.project}/jobs`, {})).body.error).toMatch(/Give a specification/);
  });

  test('only an admin raises the cost cap, and nobody chooses a model or its address', async () => {
    const submit = (extra) =>
      world.developer.post(`${world.developer.project}/jobs`, { text: 'x', ...extra });
    expect((await submit({ options: { maxCostUsd: 1000 } })).status).toBe(403);
    expect((await submit({ options: { baseUrl: 'http://127.0.0.1:9' } })).status).toBe(400);
    expect((await submit({ models: [{ vendor: 'custom', baseUrl: 'http://127.0.0.1:9' }] })).status).toBe(
      400,
    );
  });

  test('the models are described without their keys', async () => {
    const { body, text } = await world.developer.get('/api/models');
    expect(body).toMatchObject({
      engine: 'model',
      models: [{ roles: expect.arrayContaining(['generator']) }],
    });
    expect(text).not.toMatch(/dummy|apiKey/);
  });
}
