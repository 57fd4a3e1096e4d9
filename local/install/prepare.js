// npm runs this in a checkout, and in its clone of a git URL. It is JavaScript because no compiler may be there yet.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

function npm(command) {
  // On stderr, since `npm pack` prints the tarball's name on stdout.
  execSync(`npm ${command} --global=false --location=project`, { stdio: ['ignore', 2, 2] });
}

/**
 * `npm install -g GIT_URL` prepares its clone with an install that inherits `-g`. That links the clone, which is
 * about to be deleted, where the package is about to be unpacked. An empty folder must stand there again.
 *
 * The link would also swallow dependencies that npm was unpacking meanwhile. So package.json bundles one small
 * dependency: npm unpacks a package with a bundle before all else.
 */
function unlinkClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const place = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}

// A global install, or `npm pack` in a new clone, brings no build tools.
if (!existsSync('node_modules/esbuild')) {
  npm('ci --include=dev --ignore-scripts');
}
// Chunks are named by their content, so those of earlier builds would be packed too.
rmSync('dist', { recursive: true, force: true });
npm('run build');
if (isGlobal && env._PACOTE_NO_PREPARE_) {
  unlinkClone();
}
