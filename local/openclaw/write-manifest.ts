import { writeFileSync } from 'node:fs';
import { pluginManifest } from './manifest.ts';

writeFileSync(
  new URL('../../openclaw.plugin.json', import.meta.url),
  `${JSON.stringify(pluginManifest(), null, 2)}\n`,
);
