import { isolatedEnvironment } from './environment.ts';

const isolated = isolatedEnvironment();
for (const name of Object.keys(process.env)) {
  delete process.env[name];
}
Object.assign(process.env, isolated);
