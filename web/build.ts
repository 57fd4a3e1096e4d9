import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('.', import.meta.url));
const TARGET = join(SOURCE, '../dist/web');
const ASSETS = join(TARGET, 'assets');

const { metafile } = await build({
  absWorkingDir: SOURCE,
  entryPoints: ['main.tsx', 'styles/index.css', 'icon.svg'],
  outdir: ASSETS,
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy', '.woff2': 'file' },
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  metafile: true,
  logLevel: 'warning',
});
const names = Object.keys(metafile.outputs).map((path) => basename(path));

/** The page names each file without the hash of its content. */
function hashed(_path: string, stem: string, extension: string): string {
  return `/assets/${names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(extension))}`;
}

const page = await readFile(join(SOURCE, 'index.html'), 'utf8');
await writeFile(join(TARGET, 'index.html'), page.replace(/\/assets\/(\w+)(\.\w+)/g, hashed));

// Last, so that a running server always has a whole app to serve.
const stale = (await readdir(ASSETS)).filter((name) => !names.includes(name));
await Promise.all(stale.map((name) => rm(join(ASSETS, name), { force: true })));
