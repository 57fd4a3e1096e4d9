// `npm run test:aws`: deploys the stack to a stand-in as a user would, then runs test/aws against it.
import { runOnStandIn } from './support/deploy.ts';

// One at a time, because the tests share the stack's settings.
const options = ['--selectProjects', 'aws', '--runInBand', ...process.argv.slice(2)];
await runOnStandIn('npm', ['run', '--silent', 'jest', '--', ...options]);
