import { openRuntime } from '../../../local/runtime/open-runtime.ts';
import { loadSettings } from '../../../local/runtime/settings.ts';
import { commitVersion } from '../../../shared/storage/suite-store.ts';
import { isolatedEnvironment } from '../../support/environment.ts';

/** Puts a finished suite into the default project of a server that is yet to start in `cwd`. */
export async function storeSuite(cwd, suite) {
  const { settings, env } = loadSettings({ env: isolatedEnvironment(), cwd });
  const runtime = openRuntime(settings, env);
  await commitVersion(runtime, { projectId: 'default', id: suite.id }, { kind: 'import' }, () => suite);
  await runtime.close();
}
