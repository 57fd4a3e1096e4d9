import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isolatedEnvironment } from '../../support/environment.ts';

const CERTIFICATE = 'certificate.pem';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A program from test/requirements.txt. */
export function pythonTool(name) {
  const path = here(`../../../.tools/python/bin/${name}`);
  if (!existsSync(path)) {
    throw new Error(
      `${name} is missing. Install it: python3 -m venv .tools/python && .tools/python/bin/pip install -r test/requirements.txt`,
    );
  }
  return path;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

/** The stack's storage refuses plain HTTP, and the stand-in enforces that. */
function makeCertificate(folder) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=stand-in';
  const rest = `-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out ${CERTIFICATE}`;
  execFileSync('openssl', `${request} ${rest}`.split(' '), { cwd: folder, stdio: 'pipe' });
  return { MINISTACK_SSL_CERT: join(folder, CERTIFICATE), MINISTACK_SSL_KEY: join(folder, 'key.pem') };
}

/** Every AWS call goes to `url`, and nothing is read from the developer's own AWS or CDK folders. */
export function standInEnvironment(url, folder) {
  return isolatedEnvironment({
    AWS_ENDPOINT_URL: url,
    NODE_EXTRA_CA_CERTS: join(folder, CERTIFICATE),
    AWS_CA_BUNDLE: join(folder, CERTIFICATE),
    NO_PROXY: '127.0.0.1',
    AWS_CONFIG_FILE: join(folder, 'no-config'),
    AWS_SHARED_CREDENTIALS_FILE: join(folder, 'no-credentials'),
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    CDK_HOME: join(folder, 'cdk-home'),
    CDK_NOTICES: 'false',
    CDK_DISABLE_VERSION_CHECK: 'true',
  });
}

/** MiniStack on loopback, enforcing IAM, with its files in `folder`. */
export async function startStandIn(folder) {
  pythonTool('ministack');
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const logPath = join(folder, 'stand-in.log');
  const log = openSync(logPath, 'w');
  const child = spawn(pythonTool('python'), [here('stand_in.py')], {
    // A process group of its own, so that the functions' processes end with it.
    detached: true,
    stdio: ['ignore', log, log],
    env: {
      ...standInEnvironment(url, folder),
      ...makeCertificate(folder),
      USE_SSL: '1',
      AUTH: 'true',
      BIND_HOST: '127.0.0.1',
      GATEWAY_PORT: String(port),
      MINISTACK_HOST: '127.0.0.1',
      // These would listen on every interface, or look for a Docker daemon.
      IOT_MTLS_ENABLED: '0',
      SFTP_ENABLED: '0',
      DOCKER_HOST: `unix://${join(folder, 'no-docker')}`,
      TMPDIR: folder,
      STATE_DIR: join(folder, 'state'),
      S3_DATA_DIR: join(folder, 's3'),
      NODE_OPTIONS: `--require ${JSON.stringify(here('lambda-runtime.cjs'))}`,
      // Tests change the settings between jobs.
      POWERTOOLS_PARAMETERS_MAX_AGE: '0',
    },
  });
  while (!(await isListening(port))) {
    if (child.exitCode !== null) {
      throw new Error(`The stand-in did not start:\n${readFileSync(logPath, 'utf8')}`);
    }
    await sleep(100);
  }
  return { url, stop: () => process.kill(-child.pid, 'SIGKILL') };
}
