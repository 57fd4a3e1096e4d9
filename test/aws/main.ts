// `npm run test:aws`: deploys the stack to a stand-in as a user would, then runs test/aws against it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { deployToStandIn } from './support/deploy.ts';

const env = await deployToStandIn();
// One at a time, because the tests share the stack's settings.
const options = ['--selectProjects', 'aws', '--runInBand', ...process.argv.slice(2)];
const jest = spawn('npm', ['run', '--silent', 'jest', '--', ...options], { env, stdio: 'inherit' });
const [code] = await once(jest, 'close');
process.exit(code ?? 1);
