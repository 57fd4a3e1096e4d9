import { startSite } from './site.ts';

/** One site for a test file. Every test also checks that its pages had no fault. */
export function useSite(options, onStart) {
  let site;
  beforeAll(async () => {
    site = await startSite(typeof options === 'function' ? await options() : options);
    await onStart(site);
  });
  afterEach(async () => expect(await site.reset()).toEqual([]));
  afterAll(() => site?.close());
}
