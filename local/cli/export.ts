import type { Format } from '../../shared/domain/options.ts';
import { loadSettings } from '../runtime/settings.ts';
import { exportTask } from '../tasks/export.ts';
import type { Output } from '../tasks/task.ts';
import { print } from './terminal.ts';

interface ExportFlags extends Output {
  format?: Format[];
  template?: string;
  config?: string;
}

function outputDirOf({ config }: ExportFlags): string {
  return loadSettings({ configPath: config, env: process.env, cwd: process.cwd() }).settings.outputDir;
}

export async function exportFiles(suite: string, flags: ExportFlags): Promise<void> {
  // With --out, an export needs no settings, so faulty ones must not stop it.
  const outputDir = flags.out ?? outputDirOf(flags);
  print((await exportTask(outputDir, { ...flags, suite, formats: flags.format })).join('\n'));
}
