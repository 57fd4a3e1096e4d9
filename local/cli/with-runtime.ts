import { openRuntime, type Runtime } from '../runtime/open-runtime.ts';
import { loadSettings } from '../runtime/settings.ts';
import { say } from './terminal.ts';

/** Loads the settings, opens the laptop's stores for `use`, and closes them after it. */
export async function withRuntime<T>(
  flags: { config?: string },
  use: (runtime: Runtime) => Promise<T>,
): Promise<T> {
  const { settings, env, hints } = loadSettings({
    configPath: flags.config,
    env: process.env,
    cwd: process.cwd(),
  });
  for (const hint of hints) {
    say(`Note: ${hint}`);
  }
  const runtime = openRuntime(settings, env);
  try {
    return await use(runtime);
  } finally {
    await runtime.close();
  }
}
