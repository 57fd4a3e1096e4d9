import type { Settings } from '../../shared/domain/settings.ts';

/** Puts off a failure to load the settings until they are used, so that suites stay readable meanwhile. */
export class LatestSettings {
  private outcome?: PromiseSettledResult<Settings>;

  constructor(private readonly load: () => Promise<Settings>) {}

  async refresh(): Promise<void> {
    [this.outcome] = await Promise.allSettled([this.load()]);
  }

  current(): Settings {
    if (this.outcome?.status !== 'fulfilled') {
      throw this.outcome?.reason ?? new Error('The settings were used before they were loaded.');
    }
    return this.outcome.value;
  }
}
