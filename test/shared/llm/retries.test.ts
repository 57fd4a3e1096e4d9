import { setTimeout as sleep } from 'node:timers/promises';
import { pauseAfter } from '../../../shared/llm/calls/retry-policy.ts';
import { ModelFault } from '../../../shared/llm/clients/fault.ts';
import { fails, passingFaults, says } from '../../support/fake-model/faults.ts';
import { startFakeModel } from '../../support/fake-model/server.ts';
import { sideBySide } from '../../support/side-by-side.ts';
import { failureOf, jobWith, PROTOCOLS, serve, setUp } from './set-up.ts';

const waiting = sideBySide();

const AT_ONCE = { 'retry-after-ms': '0' };
const down = () => fails(500, {}, AT_ONCE);

describe.each(PROTOCOLS)('%s', (vendor) => {
  waiting.each(Object.entries(passingFaults('{"ok":false}')))(
    '%s is retried, and nothing of that try is used',
    async (name, fault) => {
      const { ask, requests } = await setUp(vendor, [fault], {
        timeoutSeconds: /silence/.test(name) ? 1 : 60,
      });
      expect((await ask()).value).toEqual({ ok: true });
      expect(requests.length).toBeGreaterThan(1);
      expect(requests.at(-1).body).toEqual(requests[0].body);
    },
  );

  waiting.each([
    ['seconds', () => '1'],
    ['a date', () => new Date(Date.now() + 2200).toUTCString()],
  ])('Retry-After in %s is honoured', async (_, header) => {
    const throttle = (call, response) => fails(429, {}, { 'retry-after': header() })(call, response);
    const { ask, requests } = await setUp(vendor, [throttle]);
    await ask();
    expect(requests[1].startedAt - requests[0].startedAt).toBeGreaterThan(990);
  });

  waiting('a wait of hours is reported, not sat out', async () => {
    const { ask, requests } = await setUp(vendor, [fails(429, {}, { 'retry-after': '7200' })]);
    await expect(ask()).rejects.toThrow(/"scripted".*asking for a wait of 7200 s/);
    expect(requests).toHaveLength(1);
  });

  waiting('a server that keeps failing gets six tries, none of them from the SDK', async () => {
    const { ask, requests } = await setUp(vendor, down);
    await expect(ask()).rejects.toMatchObject({
      name: 'ModelCallError',
      message: expect.stringMatching(/HTTP 500/),
    });
    expect(requests).toHaveLength(6);
  });

  waiting.each([
    ['silence', passingFaults().silence, 1000],
    ['a wait', fails(429, {}, { 'retry-after': '200' }), 100_000],
  ])('%s that would pass the deadline hands the step back to its host', async (_, fault, ms) => {
    const { ask } = await setUp(vendor, () => fault, {}, { services: { deadline: Date.now() + ms } });
    await expect(ask()).rejects.toMatchObject({ name: 'OutOfTimeError' });
  });

  waiting.each([
    ['a bad key', fails(401, { message: 'Incorrect key: dummy' }), /denied access.*"apiKey"/],
    ['a key without the right', fails(403), /denied access/],
    ['an unknown model', fails(404, { type: 'not_found_error' }), /does not have.*Check its "model"/],
    ['an unknown model under a 400', fails(400, { message: 'Model Not Exist' }), /Check its "model"/],
    ['spent quota', fails(429, { type: 'insufficient_quota' }), /Add credit/],
    ['a spend limit', fails(429, { details: { error_code: 'enforced_spend_limit_reached' } }), /Add credit/],
    ['no credit', fails(400, { message: 'Your credit balance is too low' }), /Add credit/],
    ['a 402', fails(402), /Add credit/],
    [
      'a web page',
      (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('Hi'),
      /"baseUrl"/,
    ],
  ])('%s ends the job at once, naming the slot and the fix', async (_, fault, fix) => {
    const { ask, requests } = await setUp(vendor, () => fault);
    const { name, message } = await failureOf(ask());
    expect([name, requests.length]).toEqual(['ModelAccessError', 1]);
    expect(message).toMatch(/^Model slot "scripted"/);
    expect(message).toMatch(fix);
    expect(message).not.toContain('dummy');
  });

  waiting('a refusal is not asked again', async () => {
    const { ask, requests } = await setUp(vendor, [says('', { stop: 'refusal' })]);
    await expect(ask()).rejects.toMatchObject({
      name: 'ModelCallError',
      message: expect.stringMatching(/refused/),
    });
    expect(requests).toHaveLength(1);
  });

  waiting('cancelling closes the call in flight and sends none that waits', async () => {
    let closed;
    const hang = (_, response) => {
      closed = new Promise((resolve) => response.on('close', resolve));
    };
    const { ask, cancel, requests } = await setUp(vendor, () => hang, { concurrency: 1 });
    const calls = ['one', 'two'].map((request) => failureOf(ask({ request })));
    while (!closed) {
      await sleep(10);
    }
    cancel();
    expect((await Promise.all(calls)).map(({ name }) => name)).toEqual(['CancelledError', 'CancelledError']);
    await closed;
    expect(requests).toHaveLength(1);
  });

  waiting('a persona whose model is down moves to another reviewer, and stays there', async () => {
    const [own, other] = await Promise.all([serve(down), serve()]);
    const { ask, notices } = jobWith([
      own.slot({ vendor, id: 'own' }),
      other.slot({ id: 'other', role: 'reviewer' }),
    ]);
    expect(await ask({ role: 'test_manager' })).toMatchObject({ slotId: 'other' });
    expect(await ask({ role: 'test_manager', request: 'And now?' })).toMatchObject({ slotId: 'other' });
    expect(own.requests).toHaveLength(6);
    expect(notices()).toEqual([expect.stringMatching(/"own".*"other" stood in/)]);
  });

  waiting('a generator that was never reached ends the job', async () => {
    const gone = await startFakeModel();
    await gone.close();
    const { name, message } = await failureOf(jobWith([gone.slot({ vendor })]).ask());
    expect(name).toBe('ModelAccessError');
    expect(message).toMatch(/cannot reach 127.*ECONNREFUSED/);
  });
});

test('pauses grow, and differ between calls that failed together', () => {
  const fault = new ModelFault('server', 'HTTP 500');
  const pauses = (earlier) => Array.from({ length: 50 }, () => pauseAfter(fault, earlier, false));
  expect(new Set(pauses([])).size).toBeGreaterThan(40);
  expect(Math.min(...pauses([fault, fault]))).toBeGreaterThan(Math.max(...pauses([])));
});
