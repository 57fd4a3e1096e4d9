import OpenAI, { APIConnectionError, APIError } from 'openai';
import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionContentPart,
  ChatCompletionCreateParamsStreaming,
} from 'openai/resources/chat/completions';
import type { Slot } from '../slots.ts';
import {
  type ModelClient,
  type Piece,
  type Stop,
  sdkOptions,
  systemText,
  turnsOf,
  type WireRequest,
  withoutAmbientHeaders,
} from './client.ts';
import { ModelFault, networkFault, refuseWebPage, silenceFault, vendorFault } from './fault.ts';

/** Compatible servers have many words for a normal end, so only the others are listed. */
const STOPS: Record<string, Stop> = {
  length: 'cut-off',
  max_tokens: 'cut-off',
  model_length: 'cut-off',
  model_context_window_exceeded: 'cut-off',
  content_filter: 'refused',
  sensitive: 'refused',
  insufficient_system_resource: 'broken',
  network_error: 'broken',
  error: 'broken',
  abort: 'broken',
};

/** The SDK drops an error body that is not `{ error }`. Gemini's is a list, and some servers' has no envelope. */
class CompatibleSdk extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const first = Array.isArray(body) ? body[0] : body;
    return new APIError(status, first?.error ?? first ?? { message: text }, undefined, headers);
  }
}

function userContent({ prompt }: WireRequest, request: string): string | ChatCompletionContentPart[] {
  const text = [prompt.shared, request].filter(Boolean).join('\n\n');
  const pictures = (prompt.images ?? []).map(({ bytes, mediaType }) => ({
    type: 'image_url' as const,
    image_url: { url: `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}` },
  }));
  // A model without vision may accept only a plain string.
  return pictures.length > 0 ? [{ type: 'text', text }, ...pictures] : text;
}

function bodyOf(slot: Slot, request: WireRequest): ChatCompletionCreateParamsStreaming {
  const { name, schema, dialect } = request;
  const turns = turnsOf(request);
  const formats = {
    schema: { type: 'json_schema', json_schema: { name, strict: true, schema } },
    object: { type: 'json_object' },
    text: undefined,
  } as const;
  return {
    ...dialect.params,
    model: slot.model,
    [dialect.capName]: request.maxTokens,
    stream: true,
    stream_options: dialect.asksForUsage ? { include_usage: true } : undefined,
    response_format: formats[dialect.json],
    messages: [
      { role: 'system', content: systemText(request, dialect) },
      { role: 'user', content: userContent(request, turns.request) },
      ...turns.later,
    ],
  };
}

function pieceOf({ choices, usage }: ChatCompletionChunk | ChatCompletion): Piece {
  const choice = choices?.[0];
  const said = choice && ('delta' in choice ? choice.delta : choice.message);
  const stop = choice?.finish_reason ? (STOPS[choice.finish_reason] ?? 'finished') : undefined;
  const input = usage?.prompt_tokens ?? 0;
  // Gemini counts thinking only in the total.
  const output = Math.max(usage?.completion_tokens ?? 0, (usage?.total_tokens ?? 0) - input);
  return {
    text: said?.content ?? '',
    stop: said?.refusal ? 'refused' : stop,
    tokens: { input, output, cacheRead: usage?.prompt_tokens_details?.cached_tokens },
  };
}

/** Some gateways answer in one piece though asked to stream, and some put an error under a 200. */
async function wholeReply(response: Response): Promise<Piece> {
  const body = (await response.json()) as ChatCompletion & { error?: unknown };
  if (!body.choices) {
    throw vendorFault(undefined, body.error, response.headers);
  }
  return pieceOf(body);
}

function faultOf(error: unknown): ModelFault {
  if (error instanceof ModelFault) {
    return error;
  }
  const isVendors = error instanceof APIError && !(error instanceof APIConnectionError);
  return isVendors ? vendorFault(error.status, error.error, error.headers) : networkFault(error);
}

export function openaiClient(slot: Slot): ModelClient {
  // Whatever is not set here the SDK takes from the environment, and would send to any vendor.
  const sdk = new CompatibleSdk({
    ...sdkOptions(slot),
    // The timer below covers the wait for the first byte too, and must be the one to fire.
    timeout: 2 * slot.timeoutMs,
    baseURL: slot.baseUrl,
    apiKey: slot.apiKey ?? 'not-needed',
    adminAPIKey: null,
    organization: null,
    project: null,
  });
  withoutAmbientHeaders(sdk);

  return async function* send(request, signal) {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), slot.timeoutMs);
    try {
      const { data: chunks, response } = await sdk.chat.completions
        .create(bodyOf(slot, request), { signal: AbortSignal.any([signal, silence.signal]) })
        .withResponse();
      refuseWebPage(response);
      if (response.headers.get('content-type')?.includes('application/json')) {
        yield await wholeReply(response);
        return;
      }
      for await (const chunk of chunks) {
        timer.refresh();
        yield pieceOf(chunk);
      }
      // The SDK ends an aborted stream as if it were complete.
      silence.signal.throwIfAborted();
    } catch (error) {
      throw silence.signal.aborted ? silenceFault(slot.timeoutMs) : faultOf(error);
    } finally {
      clearTimeout(timer);
    }
  };
}
