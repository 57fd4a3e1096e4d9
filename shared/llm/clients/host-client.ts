import type { HostModel } from '../../ports.ts';
import type { Slot } from '../slots.ts';
import { type ModelClient, systemText, turnsOf } from './client.ts';
import { ModelFault, silenceFault } from './fault.ts';

/** The reply comes in one piece, so the wait must cover writing it as well as thinking. */
const SILENCES_PER_REPLY = 3;

/** Calls a model through the program that we run in. That enforces no schema, so the prompt carries it. */
export function hostClient(slot: Slot, hostModel: HostModel): ModelClient {
  return async function* send(request, signal) {
    const turns = turnsOf(request);
    const content = [request.prompt.shared, turns.request].filter(Boolean).join('\n\n');
    const allowedMs = SILENCES_PER_REPLY * slot.timeoutMs;
    const silence = AbortSignal.timeout(allowedMs);
    const { text, stop, tokens } = await hostModel(
      {
        system: systemText(request, { ...request.dialect, json: 'text' }),
        messages: [{ role: 'user', content }, ...turns.later],
        maxTokens: request.maxTokens,
      },
      AbortSignal.any([signal, silence]),
    );
    if (stop === 'failed') {
      throw silence.aborted
        ? silenceFault(allowedMs)
        : new ModelFault('server', "the host's log says why; its key may be wrong");
    }
    yield { text, stop, tokens };
  };
}
