import { apiContract } from '../../support/api-contract/index.ts';
import { fakeModel } from '../../support/pipeline.ts';
import { SECRET, startServer, tokenFor } from '../../support/server.ts';
import { afterFile, temporaryFolder } from '../../support/stores.ts';

let server;

beforeAll(async () => {
  const settings = { models: [(await fakeModel()).slot()] };
  server = await startServer({ cwd: temporaryFolder(), settings, env: { TESTGEN_AUTH_SECRET: SECRET } });
  afterFile(() => server.stop());
});

apiContract(() => ({
  url: server.url,
  token: tokenFor,
  forgedToken: (claims) => tokenFor(claims, 'some other secret'),
}));

test("after all that, the log holds no fault, key, token or document's text", () => {
  expect(server.output()).toMatch(/POST \/api\/generate 200/);
  expect(server.output()).not.toMatch(/ {4}at |dummy|eyJ|ticket=|shall|需求/);
});
