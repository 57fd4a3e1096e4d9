import type { DropHost } from '../drops/drop-line.ts';
import { count, reportError } from '../support/telemetry.ts';
import { launcher } from './job-services.ts';
import { loadSettings } from './settings.ts';
import { stores } from './stores.ts';

export const dropHost: DropHost = {
  ...stores,
  launcher,
  loadSettings,
  onRefused(error) {
    reportError(error);
    count('DropsRefused');
  },
};
