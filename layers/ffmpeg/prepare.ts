/** `npm run layer:ffmpeg`: puts ffmpeg for Lambda in layers/ffmpeg/dist, where the stack looks for it. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { failureOf } from '../../shared/domain/errors.ts';
import { ownFiles, pinnedFiles, writeLayer } from './build-layer.ts';
import { LOCK_FILE, lockSchema } from './lock.ts';

const FOLDER = fileURLToPath(new URL('dist', import.meta.url));

const { from, channel } = new Command('npm run layer:ffmpeg --')
  .option('--from <path>', 'use this static ffmpeg for Linux on x86-64, and download nothing')
  .option('--channel <url>', 'conda-forge, or a mirror of it', 'https://conda.anaconda.org/conda-forge')
  .parse()
  .opts<{ from?: string; channel: string }>();

try {
  const lock = lockSchema.parse(JSON.parse(readFileSync(LOCK_FILE, 'utf8')));
  const bytes = await writeLayer(from ? await ownFiles(from) : await pinnedFiles(lock, channel), FOLDER);
  process.stdout.write(
    `The ffmpeg layer is in ${FOLDER} (${Math.ceil(bytes / 2 ** 20)} MB). Deploy to use it.\n`,
  );
} catch (error) {
  process.stderr.write(`${failureOf(error).message}\n`);
  process.exitCode = 1;
}
