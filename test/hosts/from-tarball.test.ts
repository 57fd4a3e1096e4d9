import { installedProgram } from './installed-program.ts';
import { openClawPlugin } from './openclaw-plugin.ts';
import { INSTALL_MS, installFromTarball } from './support/install.ts';

let installed;

beforeAll(async () => {
  installed = await installFromTarball();
}, INSTALL_MS);

installedProgram(() => installed);
openClawPlugin(() => installed);
