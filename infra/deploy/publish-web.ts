import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { getMimeType } from 'hono/utils/mime';

const PAGE = 'index.html';

/** Names under assets/ change with their content. All else is checked on each load, so nothing needs invalidating. */
function cacheControlOf(key: string): string {
  return key.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
}

/** Earlier files stay, for the pages that are still open. */
export async function publishWeb(folder: string, Bucket: string): Promise<void> {
  if (!existsSync(join(folder, PAGE))) {
    throw new Error(`The stack is deployed, but the web app is not: ${folder} holds no ${PAGE}.`);
  }
  const s3 = new S3();
  async function publish(name: string): Promise<void> {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) {
      const Key = name.replaceAll(sep, '/');
      const headers = { ContentType: getMimeType(Key), CacheControl: cacheControlOf(Key) };
      await s3.putObject({ Bucket, Key, Body: await readFile(path), ...headers });
    }
  }
  const names = await readdir(folder, { recursive: true });
  await Promise.all(names.filter((name) => name !== PAGE).map(publish));
  // Last, so that it never names a file that is not there yet.
  await publish(PAGE);
}
