import { z } from 'zod';

export type FaultKind =
  // Worth another try.
  | 'throttled'
  | 'server'
  | 'unreachable'
  | 'silent'
  // This request will never do as it stands.
  | 'too-large'
  | 'refused'
  | 'rejected'
  // No request to this slot will do.
  | 'key'
  | 'quota'
  | 'model'
  | 'address';

interface FaultDetails {
  vendorText?: string;
  retryAfterMs?: number;
}

/** Why one try failed. Its message is ours alone, and safe to show. */
export class ModelFault extends Error {
  readonly retryAfterMs?: number;
  // Private, so that no logger prints it.
  readonly #vendorText: string;

  constructor(
    readonly kind: FaultKind,
    message: string,
    details: FaultDetails = {},
  ) {
    super(message);
    this.retryAfterMs = details.retryAfterMs;
    this.#vendorText = details.vendorText ?? '';
  }

  /** The vendor's own words. They may quote the key or the prompt, so they stay out of errors and logs. */
  vendorText(): string {
    return this.#vendorText;
  }
}

const word = z.union([z.string(), z.number().transform(String)]).catch('');
const bodySchema = z.object({
  message: word,
  type: word,
  code: word,
  param: word,
  n_ctx: word,
  details: z.object({ error_code: word }).catch({ error_code: '' }),
});

/** The cause comes first in a message. What follows may be an echo of the specification. */
const TELLING_CHARACTERS = 400;

const QUOTA =
  /insufficient_quota|(spend|usage)_limit_(reached|exceeded)|credit_balance|billing_|exceeded_current_quota|arrearage|credit balance is too low|insufficient.balance|specified (workspace )?API usage limits|余额不足/i;
const KEY =
  /authentication_error|permission_error|invalid.api.key|incorrect api key|api.key.(not valid|invalid|expired)|valid api key/i;
const MODEL =
  /model_not_found|not_found_error|(unknown|invalid|no such) model|model identifier is invalid|model\b[^,;]{0,80}\b(not exist|not found|decommissioned|been retired)|supported (API )?model names|模型不存在/i;
const TOO_LARGE =
  /context.(length|size|window|limit)|(prompt|input) is too long|request.too.large|too many (input )?tokens[^,]|input (length|token count)|model token limit/i;
const REFUSED = /content.(filter|policy)|data_inspection_failed|content exists risk|敏感内容/i;
const THROTTLED = /rate.limit|overloaded|throttl/i;
const NO_ROUTE =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;

const KIND_BY_STATUS: Record<number, FaultKind> = {
  401: 'key',
  402: 'quota',
  403: 'key',
  404: 'model',
  405: 'address',
  408: 'server',
  409: 'server',
  410: 'model',
  413: 'too-large',
  429: 'throttled',
  503: 'throttled',
  529: 'throttled',
};
const KIND_BY_TEXT: [RegExp, FaultKind][] = [
  [THROTTLED, 'throttled'],
  [KEY, 'key'],
  [TOO_LARGE, 'too-large'],
  [REFUSED, 'refused'],
  [MODEL, 'model'],
];

/** An error event inside a stream has no status of its own. */
function kindOf(status: number | undefined, text: string): FaultKind {
  if (QUOTA.test(text)) {
    return 'quota';
  }
  // One request that is over the tokens-a-minute limit by itself gets a 429 that no waiting cures.
  if (status === 429 && /request too large/i.test(text)) {
    return 'too-large';
  }
  if (status !== undefined && status < 400) {
    return 'address';
  }
  const isServers = status === undefined || status >= 500;
  const known = KIND_BY_STATUS[status ?? 0] ?? KIND_BY_TEXT.find(([pattern]) => pattern.test(text))?.[1];
  return known ?? (isServers ? 'server' : 'rejected');
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    after === '' ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}

/** From an error that a vendor sent, as a response or as an event in a stream. */
export function vendorFault(status: number | undefined, error: unknown, headers?: Headers): ModelFault {
  const body = bodySchema.parse(typeof error === 'object' && error ? { ...error } : { message: error });
  const codes = [body.details.error_code, body.code, body.type];
  const context = body.n_ctx && `maximum context length is ${body.n_ctx}`;
  const parts = [...codes, body.param, context, body.message.slice(0, TELLING_CHARACTERS)];
  const vendorText = parts.filter(Boolean).join('; ');
  const code = codes.find((one) => /^[a-z]+(_[a-z]+){1,6}$/.test(one));
  const summary = [status ? `HTTP ${status}` : 'an error in mid-reply', code].filter(Boolean).join(', ');
  return new ModelFault(kindOf(status, vendorText), summary, {
    vendorText,
    retryAfterMs: retryAfterMs(headers),
  });
}

const causedSchema = z.object({ code: word, message: word, cause: z.unknown().optional() });

const BAD_PORT = 'bad port';

function systemCode(error: unknown): string {
  const { data } = causedSchema.safeParse(error);
  if (!data) {
    return '';
  }
  // Like a browser, fetch will not connect to some ports, and gives that refusal no code.
  return systemCode(data.cause) || (data.message === BAD_PORT ? BAD_PORT : data.code);
}

/** From a failure below HTTP: a connection that could not be made or did not last. */
export function networkFault(error: unknown): ModelFault {
  const code = systemCode(error);
  if (code === BAD_PORT) {
    return new ModelFault('address', 'Node does not connect to this port');
  }
  if (NO_ROUTE.test(code)) {
    return new ModelFault('unreachable', `no connection, ${code}`);
  }
  return new ModelFault('server', 'the connection broke');
}

export function silenceFault(timeoutMs: number): ModelFault {
  return new ModelFault('silent', `silent for ${timeoutMs / 1000} s`);
}

/** A wrong address often answers 200 with a web page. */
export function refuseWebPage(response: Response): void {
  if (response.headers.get('content-type')?.includes('text/html')) {
    throw new ModelFault('address', 'it sent a web page');
  }
}
