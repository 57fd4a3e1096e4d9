import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SettingsError } from '../../shared/domain/errors.ts';

/** A secret made once for this OUTPUT_DIR, so that links and tokens outlive a restart. */
export function ownSecret(outputDir: string): string {
  const folder = join(outputDir, '.testgen');
  const path = join(folder, 'secret');
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    renameSync(draft, path);
  }
  const secret = readFileSync(path, 'utf8').trim();
  if (secret === '') {
    throw new SettingsError(`${path} is empty. Delete it, and a new secret will be made.`);
  }
  return secret;
}
