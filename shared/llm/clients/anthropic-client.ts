import { BaseAnthropic } from '@anthropic-ai/sdk/client';
import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk/error';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import type {
  ContentBlockParam,
  MessageCreateParamsStreaming,
  MessageDeltaUsage,
  RawMessageStreamEvent,
  StopReason,
  TextBlockParam,
  Usage,
} from '@anthropic-ai/sdk/resources/messages';
import { failureOf, SettingsError } from '../../domain/errors.ts';
import type { OpenBedrock } from '../../ports.ts';
import { type Slot, titleOf } from '../slots.ts';
import type { Tokens } from '../spend.ts';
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

const STOPS: Partial<Record<StopReason, Stop>> = {
  end_turn: 'finished',
  stop_sequence: 'finished',
  max_tokens: 'cut-off',
  model_context_window_exceeded: 'cut-off',
  refusal: 'refused',
};

/** The vendor caches the prompt up to and including this block. */
function cachedText(text: string): TextBlockParam[] {
  return text.trim() ? [{ type: 'text', text, cache_control: { type: 'ephemeral' } }] : [];
}

function bodyOf(slot: Slot, request: WireRequest): MessageCreateParamsStreaming {
  const { prompt, dialect } = request;
  const turns = turnsOf(request);
  const content: ContentBlockParam[] = cachedText(prompt.shared);
  for (const { bytes, mediaType } of prompt.images ?? []) {
    const data = Buffer.from(bytes).toString('base64');
    content.push({ type: 'image', source: { type: 'base64', media_type: mediaType, data } });
  }
  if (turns.request.trim()) {
    content.push({ type: 'text', text: turns.request });
  }
  const body: MessageCreateParamsStreaming = {
    ...dialect.params,
    model: slot.model,
    max_tokens: request.maxTokens,
    stream: true,
    system: cachedText(systemText(request, dialect)),
    messages: [{ role: 'user', content }, ...turns.later],
  };
  if (dialect.json === 'schema') {
    const schema = transformJSONSchema(request.schema);
    body.output_config = { ...body.output_config, format: { type: 'json_schema', schema } };
  }
  return body;
}

/** Anthropic's `input_tokens` leaves out what was read from its cache or written to it. */
function inputOf(usage: Usage | MessageDeltaUsage | undefined): Partial<Tokens> {
  const cacheRead = usage?.cache_read_input_tokens ?? 0;
  const cacheWrite = usage?.cache_creation_input_tokens ?? 0;
  return { input: (usage?.input_tokens ?? 0) + cacheRead + cacheWrite, cacheRead, cacheWrite };
}

function pieceOf(event: RawMessageStreamEvent): Piece {
  switch (event.type) {
    case 'message_start':
      return { tokens: inputOf(event.message.usage) };
    case 'content_block_start':
      return { text: event.content_block.type === 'text' ? event.content_block.text : '' };
    case 'content_block_delta':
      return { text: event.delta.type === 'text_delta' ? event.delta.text : '' };
    case 'message_delta': {
      const reason = event.delta.stop_reason;
      const tokens = { ...inputOf(event.usage), output: event.usage?.output_tokens };
      return { stop: reason ? (STOPS[reason] ?? 'broken') : undefined, tokens };
    }
    default:
      return {};
  }
}

function faultOf(error: unknown, slot: Slot): ModelFault {
  if (error instanceof ModelFault) {
    return error;
  }
  if (error instanceof APIConnectionTimeoutError) {
    return silenceFault(slot.timeoutMs);
  }
  if (error instanceof APIError && !(error instanceof APIConnectionError)) {
    // Bedrock's errors have no envelope.
    return vendorFault(error.status, error.error?.error ?? error.error ?? error.message, error.headers);
  }
  // The Bedrock SDK reports missing or expired credentials as a connection error.
  if (error instanceof APIConnectionError && /ProviderError$/.test(failureOf(error.cause).name)) {
    return new ModelFault('key', 'no valid AWS credentials were found');
  }
  return networkFault(error);
}

async function openSdk(slot: Slot, openBedrock?: OpenBedrock): Promise<BaseAnthropic> {
  const options = {
    ...sdkOptions(slot),
    baseURL: slot.baseUrl,
    apiKey: slot.apiKey,
    streamIdleTimeout: slot.timeoutMs,
    openTelemetry: false as const,
  };
  if (slot.vendor !== 'bedrock') {
    // The SDK adds "/v1" itself, and people often give it.
    return new BaseAnthropic({ ...options, baseURL: slot.baseUrl?.replace(/\/v1\/?$/, ''), authToken: null });
  }
  if (!openBedrock) {
    throw new SettingsError(`${titleOf(slot)} cannot be used here: this host has no Bedrock client.`);
  }
  const awsRegion = /bedrock-runtime(?:-fips)?\.([a-z0-9-]+)\./.exec(slot.baseUrl ?? '')?.[1];
  return openBedrock(awsRegion ? { ...options, awsRegion } : options);
}

export async function anthropicClient(slot: Slot, openBedrock?: OpenBedrock): Promise<ModelClient> {
  const sdk = withoutAmbientHeaders(await openSdk(slot, openBedrock));
  return async function* send(request, signal) {
    const body = bodyOf(slot, request);
    try {
      // `messages.create` sends the same, but prints a warning on every call to a model that is being retired.
      const { data: events, response } = await sdk
        .post<AsyncIterable<RawMessageStreamEvent>>('/v1/messages', { body, stream: true, signal })
        .withResponse();
      refuseWebPage(response);
      for await (const event of events) {
        yield pieceOf(event);
      }
    } catch (error) {
      throw faultOf(error, slot);
    }
  };
}
