import { tokenFor } from '../support/server.ts';
import { button, see } from './support/actions.ts';
import { CLIENT_ID, startIssuer } from './support/issuer.ts';
import { useSite } from './support/use-site.ts';

async function signOut(page, name) {
  await page.getByRole('button', { name }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await button(page, 'Sign in').waitFor();
}

describe('with a token', () => {
  let site;
  useSite({ hasModel: false }, (started) => {
    site = started;
  });

  test('a link signs in and leaves no token in the address, and signing out lasts', async () => {
    const page = await site.open('/');
    await see(page, 'No suite yet');
    expect(page.url()).toBe(`${site.url}/projects/default`);

    await signOut(page, /Developer/);
    await page.reload();
    await button(page, 'Sign in').waitFor();
  });

  test('an expired token leads to sign-in, and a pasted one back to the same page', async () => {
    const expired = await tokenFor({ groups: ['*:admin'], seconds: -60 });
    const page = await site.open(`/projects/default/jobs#token=${expired}`, { role: null });
    expect(await page.getByRole('alert').innerText()).toContain('Sign in again');

    await page
      .getByLabel('Token or sign-in link')
      .fill(` ${site.url}/#token=${await site.tokenOf('viewer')} `);
    await button(page, 'Sign in').click();
    await see(page, 'No job has run yet');
  });
});

describe('with an issuer', () => {
  let site;
  let issuer;
  useSite(
    async () => {
      issuer = await startIssuer();
      const env = { TESTGEN_OIDC_ISSUER: issuer.url, TESTGEN_OIDC_AUDIENCE: CLIENT_ID };
      return { hasModel: false, hasSignIn: false, env };
    },
    (started) => {
      site = started;
    },
  );
  afterAll(() => issuer.close());

  test('the code flow with PKCE signs in, renews, keeps a draft through a new sign-in, and signs out', async () => {
    const page = await site.open('/projects/default/new', { origins: [issuer.url] });
    await button(page, 'Sign in').click();
    await page.getByLabel('Or paste text').fill('Half a thought');
    expect(page.url()).toBe(`${site.url}/projects/default/new`);
    expect(issuer.asked).toMatchObject({
      redirect_uri: `${site.url}/`,
      scope: 'openid',
      code_challenge_method: 'S256',
    });

    const hours = (count) => Date.now() + count * 3_600_000;
    await page.clock.setSystemTime(hours(2));
    await page.reload();
    await page.getByLabel('Or paste text').waitFor();
    expect(issuer.grants).toEqual(['authorization_code', 'refresh_token']);

    issuer.refreshToken = 'another';
    await page.clock.setSystemTime(hours(4));
    await page.reload();
    await button(page, 'Sign in').click();
    expect(await page.getByLabel('Or paste text').inputValue()).toBe('Half a thought');

    await signOut(page, /ana/);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(
      /Half a thought|access_token/,
    );
  });
});
