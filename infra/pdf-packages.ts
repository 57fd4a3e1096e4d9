import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const INSTALLED = fileURLToPath(new URL('../node_modules', import.meta.url));
const LINUX_CANVAS = '@napi-rs/canvas-linux-x64-gnu';

/** These find their worker, fonts and binary by path, so they are copied beside a bundle and not into it. */
const PARTS_USED = {
  'pdf-parse': ['package.json', 'LICENSE', 'dist/pdf-parse/esm'],
  // Lambda has no fonts. Without the standard ones, a page renders blank and reports no error.
  'pdfjs-dist': [
    'package.json',
    'LICENSE',
    'legacy/build/pdf.mjs',
    'legacy/build/pdf.worker.mjs',
    'standard_fonts',
    'cmaps',
    'wasm',
    'iccs',
  ],
  '@napi-rs/canvas': ['.'],
};

export const PDF_PACKAGES = Object.keys(PARTS_USED);

/** npm installs only this machine's binary, so on any other system the Linux one is fetched. */
function copyLinuxCanvas(target: string): void {
  if (existsSync(join(INSTALLED, LINUX_CANVAS))) {
    cpSync(join(INSTALLED, LINUX_CANVAS), target, { recursive: true });
    return;
  }
  const { version } = JSON.parse(readFileSync(join(INSTALLED, '@napi-rs/canvas/package.json'), 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'canvas-'));
  try {
    execSync(`npm install --prefix . --force --ignore-scripts --no-audit ${LINUX_CANVAS}@${version}`, {
      cwd: folder,
      stdio: 'pipe',
    });
    cpSync(join(folder, 'node_modules', LINUX_CANVAS), target, { recursive: true });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function copyPdfPackages(nodeModules: string): void {
  for (const [name, parts] of Object.entries(PARTS_USED)) {
    for (const part of parts) {
      cpSync(join(INSTALLED, name, part), join(nodeModules, name, part), { recursive: true });
    }
  }
  copyLinuxCanvas(join(nodeModules, LINUX_CANVAS));
}
