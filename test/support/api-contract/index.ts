import { randomUUID } from 'node:crypto';
import { apiClient } from '../api-client.ts';
import { workload } from '../workload.ts';
import { accessContract } from './access.ts';
import { jobsContract } from './jobs.ts';
import { oneRequestContract } from './one-request.ts';
import { progressContract } from './progress.ts';
import { suitesContract } from './suites.ts';

/**
 * What every host of the HTTP app must do. The host runs the scripted model, and `hostOf()` gives:
 *
 *   url                                  where /api is
 *   token({ subject, groups, seconds })  a token that it trusts; negative seconds give an expired one
 *   forgedToken(same)                    the same claims under a key that it does not trust
 */
export function apiContract(hostOf) {
  const world = {
    get host() {
      return hostOf();
    },
    /** A client for a new user with these grants, so that no test uses up another's rate limit. */
    async as(groups, projectId = world.projectId) {
      return apiClient(hostOf().url, await hostOf().token({ subject: randomUUID(), groups }), projectId);
    },
    async newProject(fields = {}) {
      const id = `p-${randomUUID().slice(0, 8)}`;
      const created = await (await world.as(['*:admin'])).post('/api/projects', { id, ...fields });
      expect(created.status).toBe(201);
      return id;
    },
  };

  // Jobs are slow on a stand-in for AWS, so most tests share this one.
  beforeAll(async () => {
    world.projectId = await world.newProject();
    world.developer = await world.as([`${world.projectId}:developer`]);
    world.source = await world.developer.upload('登录 “需求”.md', workload(2));
    const { id } = await world.developer.submit({ sources: [world.source] });
    world.job = await world.developer.ended(id);
  });

  describe('access', () => accessContract(world));
  describe('jobs', () => jobsContract(world));
  describe('suites', () => suitesContract(world));
  describe('progress', () => progressContract(world));
  describe('routes that do it all in one request', () => oneRequestContract(world));
}
