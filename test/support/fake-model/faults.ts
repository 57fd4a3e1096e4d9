import { PROTOCOLS } from './protocols.ts';
import { scriptedReply } from './script.ts';

// Each of these answers one call on the wire, for `intercept`. The bodies are synthetic, in the vendors' shapes.

const EVENT_STREAM = { 'content-type': 'text/event-stream' };
const STOP_REASONS = {
  anthropic: {
    usual: '"end_turn"',
    cut: '"max_tokens"',
    refusal: '"refusal"',
    broken: '"schema_enforcement_failed"',
  },
  openai: {
    usual: '"stop"',
    cut: '"length"',
    refusal: '"content_filter"',
    broken: '"insufficient_system_resource"',
  },
};

const scriptedText = (call) => JSON.stringify(scriptedReply(call));

function framesOf(call, text, usage) {
  const counted = { input: Math.ceil(call.text.length / 4), cached: 0, output: Math.ceil(text.length / 4) };
  return PROTOCOLS[call.protocol].frames(call, { text, usage: { ...counted, ...usage } });
}

/** A whole stream. `text` may be a function of the scripted reply's text. It ends once `until` has settled. */
export function says(text, { stop = 'usual', usage, until } = {}) {
  return async (call, response) => {
    const reasons = STOP_REASONS[call.protocol];
    const frames = framesOf(call, typeof text === 'function' ? text(scriptedText(call)) : text, usage);
    response.writeHead(200, EVENT_STREAM).write(frames.shift());
    await until;
    response.end(frames.join('').replace(reasons.usual, reasons[stop]));
  };
}

export function fails(status, error = {}, headers = {}) {
  return (_call, response) => {
    const body = { type: 'error', error: { type: 'api_error', message: 'Failed.', ...error } };
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  };
}

/** Sends all of the reply's text but no stop reason, and then does `next`. */
function breaksOff(next, text) {
  return (call, response) => {
    const opening = framesOf(call, text ?? scriptedText(call)).slice(0, -3);
    response.writeHead(200, EVENT_STREAM).write(opening.join(''), () => next(response));
  };
}

const OVERLOADED = { type: 'overloaded_error', message: 'Overloaded' };

/** Faults that sending the same request again cures. Those in mid-reply come after `text`. */
export function passingFaults(text) {
  const errorEvent = `event: error\ndata: ${JSON.stringify({ type: 'error', error: OVERLOADED })}\n\n`;
  return {
    'a 429': fails(429, { type: 'rate_limit_error' }, { 'retry-after-ms': '20' }),
    'a 500': fails(500),
    "a gateway's 502 page": (_call, response) =>
      response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>502</h1>'),
    'an overload': fails(529, OVERLOADED),
    'a reset': (_call, response) => response.socket.resetAndDestroy(),
    'a reset in mid-reply': breaksOff((response) => response.destroy(), text),
    'an error event in mid-reply': breaksOff((response) => response.end(errorEvent), text),
    'a stream that just ends': breaksOff((response) => response.end(), text),
    'a reply that the vendor disowns': says(text ?? ((whole) => whole), { stop: 'broken' }),
    silence: () => undefined,
    'silence in mid-reply': breaksOff(() => undefined, text),
  };
}

export function contextOverflow(call, response) {
  const errors = {
    anthropic: {
      type: 'invalid_request_error',
      message: 'prompt is too long: 210000 tokens > 200000 maximum',
    },
    openai: {
      code: 'context_length_exceeded',
      message: 'Your input exceeds the context window of this model.',
    },
  };
  fails(400, errors[call.protocol])(call, response);
}

/** An `intercept` that gives a call the answer that `choose` picks, and leaves it to the script if there is none. */
export function answering(choose) {
  return async (call, response) => {
    const answer = await choose(call);
    await answer?.(call, response);
    return Boolean(answer);
  };
}
