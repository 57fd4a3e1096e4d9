import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AssetHashType, DockerImage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import { buildSync } from 'esbuild';
import { copyPdfPackages, PDF_PACKAGES } from './pdf-packages.ts';

const FUNCTIONS = fileURLToPath(new URL('../functions', import.meta.url));

// CommonJS libraries inside an ES module still call require.
const PROVIDE_REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** Whatever the source loads with `import()` becomes a chunk that a cold start does not read. */
function bundle(name: string, folder: string): void {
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
    external: PDF_PACKAGES,
    banner: { js: PROVIDE_REQUIRE },
    // Names stay, so that a logged stack frame can be read without a source map.
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  if (imports.some(({ path }) => PDF_PACKAGES.includes(path))) {
    copyPdfPackages(join(folder, 'node_modules'));
  }
}

/** The code of `functions/<name>.ts`. NodejsFunction would do, if it could split a bundle into chunks. */
export function bundledCode(name: string): Code {
  return Code.fromAsset(FUNCTIONS, {
    assetHashType: AssetHashType.OUTPUT,
    bundling: {
      // Docker is never reached, but CDK demands an image and tells bundles apart by their command.
      image: DockerImage.fromRegistry('unused'),
      command: [name],
      local: {
        tryBundle(folder) {
          bundle(name, folder);
          return true;
        },
      },
    },
  });
}
