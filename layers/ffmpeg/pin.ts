/** Rewrites the lock from a conda environment in which ffmpeg runs. Needs Linux on x86-64. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { z } from 'zod';
import { LOCK_FILE, type Lock } from './lock.ts';

const installedSchema = z.object({
  fn: z.string(),
  sha256: z.string(),
  license: z.string(),
  files: z.array(z.string()),
});

/** Pairs of a path in the layer and a path in the environment. The C library is Lambda's own. */
function filesLoaded(environment: string): [string, string][] {
  const listing = execFileSync('ldd', [join(environment, 'bin/ffmpeg')], { encoding: 'utf8' });
  const libraries = [...listing.matchAll(/(\S+) => (\/\S+)/g)].map(
    ([, name, path = '']): [string, string] => [`lib/${name}`, relative(environment, realpathSync(path))],
  );
  return [['bin/ffmpeg', 'bin/ffmpeg'], ...libraries.filter(([, path]) => !path.startsWith('..'))];
}

function lockOf(environment: string): Lock {
  const loaded = filesLoaded(environment);
  const records = join(environment, 'conda-meta');
  return readdirSync(records)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const { fn, sha256, license, files } = installedSchema.parse(
        JSON.parse(readFileSync(join(records, name), 'utf8')),
      );
      const used = loaded.filter(([, path]) => files.includes(path));
      return used.length > 0 ? [{ archive: fn, sha256, license, files: Object.fromEntries(used) }] : [];
    });
}

const [environment] = process.argv.slice(2);
if (!environment) throw new Error('Usage: npx tsx layers/ffmpeg/pin.ts CONDA_ENVIRONMENT');
writeFileSync(LOCK_FILE, `${JSON.stringify(lockOf(realpathSync(environment)), null, 2)}\n`);
