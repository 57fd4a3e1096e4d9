import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { settingsSchema } from '../../../shared/domain/settings.ts';
import { openModels } from '../../../shared/llm/open-models.ts';
import { readUsage } from '../../../shared/llm/spend.ts';
import { answering } from '../../support/fake-model/faults.ts';
import { startFakeModel } from '../../support/fake-model/server.ts';
import { afterFile, temporaryStores } from '../../support/stores.ts';

/** One vendor for each protocol. */
export const PROTOCOLS = ['openai', 'anthropic'];

export const okSchema = z.object({ ok: z.boolean() });

export const stores = temporaryStores();

/**
 * A model on loopback. `answers` lists what its first calls get, or is a function of the call. Other calls get
 * the scripted reply, which is {"ok":true} for a prompt that is not the product's.
 */
export async function serve(answers = []) {
  const requests = [];
  const choose = (call) => {
    requests.push(call);
    return Array.isArray(answers) ? answers[requests.length - 1] : answers(call);
  };
  const model = await startFakeModel({ intercept: answering(choose) });
  afterFile(() => model.close());
  return { ...model, requests };
}

/** A job of its own project, with these slots. */
export function jobWith(models, { job: given, options, services: more } = {}) {
  const id = randomUUID();
  const job = { id, projectId: id, attempt: 1, options: { maxCostUsd: 25, ...options }, ...given };
  const cancel = new AbortController();
  const services = { ...stores, settings: settingsSchema.parse({ models }), signal: cancel.signal, ...more };
  return {
    job,
    cancel: () => cancel.abort(),
    ask: ({ system = 'Be brief.', shared = '', request = 'Is it so?', images, ...ask } = {}) =>
      openModels(job, services, 'generate').askFor({
        name: 'check',
        role: 'generator',
        schema: okSchema,
        prompt: { system, shared, request, images },
        ...ask,
      }),
    usage: () => readUsage(stores.records, job.id),
    notices: () => stores.pushed.filter(({ jobId }) => jobId === job.id).map(({ message }) => message),
  };
}

/** A job with one slot, on a model of its own. */
export async function setUp(vendor, answers, slot = {}, job = {}) {
  const model = await serve(answers);
  return { ...jobWith([model.slot({ vendor, ...slot })], job), model, requests: model.requests };
}

export function failureOf(promise) {
  return promise.then(
    () => Promise.reject(new Error('The call succeeded.')),
    (error) => error,
  );
}

export function times(count, make) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}
