import { setTimeout as sleep } from 'node:timers/promises';
import { openBook, rule } from '../../../shared/llm/budget/book.ts';
import { fails, says } from '../../support/fake-model/faults.ts';
import { failureOf, jobWith, PROTOCOLS, serve, setUp, stores, times } from './set-up.ts';

/** The same store as another Lambda has it: nothing that is kept in memory is shared. */
function anotherProcess() {
  const { records } = stores;
  return {
    records: {
      get: records.get.bind(records),
      list: records.list.bind(records),
      commit: records.commit.bind(records),
    },
  };
}

/** A model that takes a while, and notes how many calls were in flight as each arrived. */
async function slowModel(faultFor = () => undefined) {
  const loads = [];
  let inFlight = 0;
  const model = await serve(async () => {
    const fault = faultFor(loads.push(++inFlight));
    await sleep(60);
    inFlight--;
    return fault;
  });
  return { ...model, loads };
}

/** Uses all the output that it is allowed. */
const wordy = ({ maxTokens }) => says('{"ok":true}', { usage: { output: maxTokens } });
/** A call of `wordy` costs ten cents. */
const DEAR = { price: { input: 0, output: 100 }, params: { max_tokens: 1000 } };

describe.each(PROTOCOLS)('%s', (vendor) => {
  test('tokens and dollars are counted by step and slot, cached input at its discount', async () => {
    const usage = { input: 1_000_000, cached: 400_000, output: 100_000 };
    const job = await setUp(vendor, [says('{"ok":true}', { usage })]);
    await job.ask();
    const costUsd = expect.closeTo(vendor === 'anthropic' ? 1.14 : 1.3);
    const spend = { calls: 1, inputTokens: 1_000_000, outputTokens: 100_000, costUsd };
    expect(await job.usage()).toEqual({
      ...spend,
      reusedCalls: 0,
      bySlot: { scripted: spend },
      byStep: { generate: spend },
    });
  });

  test('a finished call is reused within its project, unless the job is fresh', async () => {
    const { ask, job, model, requests } = await setUp(vendor);
    const slots = [model.slot({ vendor, apiKey: 'renewed' })];
    const sameProject = { job: { projectId: job.projectId } };
    await ask();
    const again = jobWith(slots, sameProject);
    await again.ask();
    expect(await again.usage()).toMatchObject({ calls: 0, reusedCalls: 1 });
    expect(requests).toHaveLength(1);

    await jobWith(slots).ask();
    await jobWith([model.slot({ vendor, model: 'other' })], sameProject).ask();
    const fresh = jobWith(slots, { ...sameProject, options: { fresh: true } });
    await fresh.ask();
    await fresh.ask();
    expect(requests).toHaveLength(4);
  });

  test('a throttled slot lowers its concurrency, and recovers', async () => {
    const model = await slowModel((number) => (number <= 4 ? fails(429) : undefined));
    const { ask, notices } = jobWith([model.slot({ vendor, concurrency: 4 })]);
    await times(24, (index) => ask({ request: `${index}` }));
    expect(Math.max(...model.loads.slice(8, 10))).toBeLessThanOrEqual(3);
    expect(Math.max(...model.loads.slice(14))).toBe(4);
    expect(notices()).toEqual([expect.stringMatching(/is being throttled/)]);
  });

  test('calls that share a long prefix wait until the first has begun to answer, and no longer', async () => {
    let begunAt;
    let siblingsArrived;
    const siblings = new Promise((resolve) => {
      siblingsArrived = resolve;
    });
    const first = async (call, response) => {
      await sleep(150);
      begunAt = performance.now();
      await says('{"ok":true}', { until: siblings })(call, response);
    };
    const { ask, requests } = await setUp(vendor, ({ startedAt }) => {
      if (requests.length === 3) {
        siblingsArrived();
      }
      return startedAt === requests[0].startedAt ? first : undefined;
    });
    await times(3, (index) => ask({ shared: 'The cases. '.repeat(500), request: `${index}` }));
    expect(requests.map(({ startedAt }) => startedAt > begunAt)).toEqual([false, true, true]);
  });
});

test('a custom slot without a price is unpriced, not free', async () => {
  const { ask, usage } = await setUp('custom', [], { price: undefined });
  await ask();
  expect(await usage()).toMatchObject({ calls: 1, costUsd: null });
});

test("a job's concurrency holds across its processes", async () => {
  const model = await slowModel();
  const slots = [model.slot({ concurrency: 3 })];
  const { job } = jobWith(slots);
  await times(3, (lambda) => {
    const { ask } = jobWith(slots, { job, services: anotherProcess() });
    return times(4, (index) => ask({ request: `${lambda} ${index}` }));
  });
  expect(Math.max(...model.loads)).toBe(3);
});

test.each([
  ["a job's processes", { id: 'one-job' }],
  ["a batch's jobs", { budgetId: 'one-batch' }],
])('one cap holds across %s', async (_, job) => {
  const model = await serve(wordy);
  const outcomes = await times(3, (lambda) => {
    const { ask } = jobWith([model.slot(DEAR)], {
      job,
      options: { maxCostUsd: 0.53 },
      services: anotherProcess(),
    });
    return times(4, (index) => ask({ request: `${lambda} ${index}` }).catch((error) => error));
  });
  expect(model.requests).toHaveLength(5);
  expect(outcomes.flat().filter(({ name }) => name === 'CostCapError')).toHaveLength(7);
});

test('the last call under the cap gets only the output that is left to pay for', async () => {
  const { ask, usage } = await setUp('openai', wordy, DEAR, { options: { maxCostUsd: 0.17 } });
  await ask({ request: 'one' });
  await ask({ request: 'two' });
  expect((await failureOf(ask())).message).toMatch(/cap of \$0.17 was reached.*--max-cost/);
  expect((await usage()).costUsd).toBeCloseTo(0.17, 3);
});

test('a process that died holds its places only until its lease ends or its job is resumed', () => {
  const call = { jobId: 'job', attempt: 1, slotId: 'slot', usd: 0 };
  const stored = { holders: { dead: { expiresAt: 1000, calls: [call] } } };
  const rulingAt = (now, attempt) => {
    const book = openBook(stored, now);
    const held = Object.values(book.holders).flatMap(({ calls }) => calls);
    return rule(
      book,
      held,
      { ...call, attempt, concurrency: 1, capUsd: 1, mostUsd: 0.5, leastUsd: 0.1 },
      now,
    );
  };
  expect(rulingAt(999, 1)).toBe('wait');
  expect(rulingAt(1001, 1)).toMatchObject({ usd: 0.5 });
  expect(rulingAt(999, 2)).toMatchObject({ usd: 0.5 });
});
