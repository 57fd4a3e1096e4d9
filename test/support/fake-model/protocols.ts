import { kindOf } from './read-prompt.ts';

const CHUNK_CHARACTERS = 400;

function partsOf(content) {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

/** A request of either protocol, as the script sees it. */
export function readRequest(path, body) {
  const protocol = /\/messages$/.test(path) ? 'anthropic' : 'openai';
  const parts = [body.system, ...body.messages.map(({ content }) => content)].flatMap(partsOf);
  const text = parts.flatMap((part) => part.text ?? []).join('\n\n');
  const schema = body.output_config?.format?.schema ?? body.response_format?.json_schema?.schema;
  return {
    protocol,
    model: body.model,
    kind: kindOf(text),
    text,
    schema,
    images: parts.flatMap((part) => part.source?.data ?? part.image_url?.url.split(',')[1] ?? []),
    maxTokens: body.max_completion_tokens ?? body.max_tokens ?? Number.POSITIVE_INFINITY,
    stream: body.stream === true,
  };
}

function chunksOf(text) {
  return text.match(new RegExp(`[\\s\\S]{1,${CHUNK_CHARACTERS}}`, 'gu')) ?? [];
}

const anthropic = {
  /** The frames before the first that carries text. */
  openingFrames: 2,

  whole: ({ model }, { text, truncated, usage }) => ({
    id: 'msg_scripted',
    type: 'message',
    role: 'assistant',
    model,
    content: [{ type: 'text', text }],
    stop_reason: truncated ? 'max_tokens' : 'end_turn',
    usage: {
      input_tokens: usage.input - usage.cached,
      cache_read_input_tokens: usage.cached,
      output_tokens: usage.output,
    },
  }),

  frames(request, reply) {
    const { stop_reason, usage, ...message } = anthropic.whole(request, reply);
    const events = [
      {
        type: 'message_start',
        message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      ...chunksOf(reply.text).map((text) => ({
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'text_delta', text },
      })),
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ];
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
};

const openai = {
  openingFrames: 1,

  whole: ({ model }, { text, truncated, usage }) => ({
    id: 'chatcmpl-scripted',
    object: 'chat.completion',
    model,
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content: text },
        finish_reason: truncated ? 'length' : 'stop',
      },
    ],
    usage: {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
    },
  }),

  frames(request, reply) {
    const { choices, usage, ...completion } = openai.whole(request, reply);
    const chunk = (rest) =>
      `data: ${JSON.stringify({ ...completion, object: 'chat.completion.chunk', ...rest })}\n\n`;
    const delta = (change, finish_reason = null) =>
      chunk({ choices: [{ index: 0, delta: change, finish_reason }] });
    return [
      delta({ role: 'assistant', content: '' }),
      ...chunksOf(reply.text).map((content) => delta({ content })),
      delta({}, choices[0].finish_reason),
      chunk({ choices: [], usage }),
      'data: [DONE]\n\n',
    ];
  },
};

export const PROTOCOLS = { anthropic, openai };
