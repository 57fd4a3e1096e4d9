// `npm run bench:aws -- [REQUIREMENTS...]`: what a job uses on the stand-in, with the scripted model.
import { fileURLToPath } from 'node:url';
import { runOnStandIn } from './support/deploy.ts';

const report = fileURLToPath(new URL('./support/report-usage.ts', import.meta.url));
await runOnStandIn(process.execPath, ['--import', 'tsx', report, ...process.argv.slice(2)]);
