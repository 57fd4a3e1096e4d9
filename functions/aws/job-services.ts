import { SFNClient } from '@aws-sdk/client-sfn';
import type { JobServices } from '../../shared/ports.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { variable } from './environment.ts';
import { loadSettings } from './settings.ts';
import { StateMachineLauncher } from './state-machine-launcher.ts';
import { stores } from './stores.ts';

export const launcher = new StateMachineLauncher(new SFNClient(CLIENT_OPTIONS), variable('STATE_MACHINE'));

export async function jobServices(): Promise<JobServices> {
  return { ...stores, launcher, settings: await loadSettings() };
}
