import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync, type Metafile } from 'esbuild';
import { copyPdfPackages, PDF_PACKAGES } from './pdf-packages.ts';

export const FUNCTIONS = fileURLToPath(new URL('../functions', import.meta.url));

// Under Node it offers only CommonJS, whose named exports `import()` cannot reach in a bundle.
const YAML_AS_ES_MODULE = fileURLToPath(new URL('../node_modules/yaml/browser/index.js', import.meta.url));

// CommonJS libraries inside an ES module still call require.
const PROVIDE_REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

export interface Bundle {
  /** The module that exports `handler`. */
  entry: string;
  /** Every npm package that the bundle holds, and those of them that a cold start loads. */
  libraries: string[];
  loadedLibraries: string[];
  loadedBytes: number;
}

type Output = Metafile['outputs'][string];

function packagesIn(outputs: Output[], onlyStatic: boolean): string[] {
  const paths = outputs.flatMap(({ inputs, imports }) => [
    ...Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput),
    ...imports
      .filter(({ external, kind }) => external && !(onlyStatic && kind === 'dynamic-import'))
      .map(({ path }) => `node_modules/${PDF_PACKAGES.find((name) => path.startsWith(name)) ?? ''}`),
  ]);
  const names = paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return [...new Set(names)].sort();
}

/** The entry and the chunks that it reaches without `import()`. */
function loadedAtStart({ outputs }: Metafile): Output[] {
  const loaded = new Set(Object.keys(outputs).filter((path) => path.endsWith('/index.js')));
  for (const path of loaded) {
    for (const next of outputs[path]?.imports ?? []) {
      if (next.kind === 'import-statement' && !next.external) {
        loaded.add(next.path);
      }
    }
  }
  return [...loaded].flatMap((path) => outputs[path] ?? []);
}

/** In a bundle, `import()` of CommonJS gives only `default`. Code that wants more would fail on AWS alone. */
function checkLazyImports({ inputs }: Metafile): void {
  for (const [file, { imports }] of Object.entries(inputs)) {
    const lazy = imports.find(
      ({ kind, path }) => kind === 'dynamic-import' && inputs[path]?.format === 'cjs',
    );
    if (lazy && !/\bdefault\b/.test(readFileSync(file, 'utf8'))) {
      throw new Error(`${file} loads ${lazy.original} with import(), and must take its default export.`);
    }
  }
}

/** Builds `functions/<name>.ts` as it is deployed. What the source loads with `import()` becomes a chunk. */
export function bundleFunction(name: string, folder: string): Bundle {
  const { metafile } = buildSync({
    entryPoints: { index: join(FUNCTIONS, `${name}.ts`) },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // The AWS SDK's ES build lets esbuild leave out the commands that are not used.
    mainFields: ['module', 'main'],
    alias: { yaml: YAML_AS_ES_MODULE },
    external: PDF_PACKAGES,
    banner: { js: PROVIDE_REQUIRE },
    // Names stay, so that a logged stack frame can be read without a source map.
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    logLevel: 'warning',
  });
  checkLazyImports(metafile);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  const libraries = packagesIn(Object.values(metafile.outputs), false);
  if (libraries.some((library) => PDF_PACKAGES.includes(library))) {
    copyPdfPackages(join(folder, 'node_modules'));
  }
  const loaded = loadedAtStart(metafile);
  return {
    entry: join(folder, 'index.js'),
    libraries,
    loadedLibraries: packagesIn(loaded, true),
    loadedBytes: loaded.reduce((sum, { bytes }) => sum + bytes, 0),
  };
}
