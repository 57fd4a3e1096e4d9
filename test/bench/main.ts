import { benchModelUse } from './model-use.ts';

const counts = process.argv.slice(2).map(Number);
await benchModelUse(counts.length > 0 ? counts : undefined);
