import { apiContract } from '../support/api-contract/index.ts';
import { fakeModel } from '../support/pipeline.ts';
import { setSettings } from './support/deployment.ts';
import { apiUrl, tokenMakers } from './support/users.ts';

let host;

beforeAll(async () => {
  await setSettings({ models: [(await fakeModel()).slot()] });
  host = { url: apiUrl, ...(await tokenMakers()) };
});

apiContract(() => host);
