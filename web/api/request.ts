import type { ErrorBody } from '../../shared/api/schemas/common.ts';
import { session, signedOut } from '../auth/session.ts';

/** Its name is the API's code for the failure. */
export class RequestError extends Error {
  constructor(
    override readonly name: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function unreachable(cause?: unknown): RequestError {
  return new RequestError('NetworkError', '', { cause });
}

/** A proxy or S3 may answer in place of the API, and then not in JSON. */
export function refusal(status: number, text: string): RequestError {
  try {
    const { code = 'Error', error = `HTTP ${status}` }: Partial<ErrorBody> = JSON.parse(text);
    return new RequestError(code, error);
  } catch {
    return new RequestError(status >= 502 ? 'NetworkError' : 'Error', `HTTP ${status}`);
  }
}

/** Replies are typed by the API's own schemas, which its contract tests hold it to. */
export async function fetchJson<Reply>(url: string, init?: RequestInit): Promise<Reply> {
  const [response, text] = await fetch(url, init)
    .then(async (answer) => [answer, await answer.text()] as const)
    .catch((cause) => Promise.reject(unreachable(cause)));
  if (!response.ok) {
    throw refusal(response.status, text);
  }
  return JSON.parse(text || 'null');
}

export async function send<Reply>(
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE',
  path: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Reply> {
  const token = await session.get().token();
  try {
    return await fetchJson<Reply>(path, {
      method,
      body: JSON.stringify(body),
      headers: {
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
    });
  } catch (error) {
    if (error instanceof RequestError && error.name === 'UnauthorizedError') {
      signedOut.set({ failure: token ? { name: error.name, message: '' } : undefined });
    }
    throw error;
  }
}

export function get<Reply>(
  path: string,
  query: Record<string, string | number | undefined> = {},
): Promise<Reply> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return send('GET', given.length > 0 ? `${path}?${search}` : path);
}

export function post<Reply>(path: string, body?: unknown): Promise<Reply> {
  return send('POST', path, body);
}

/** A path of the API under one project. */
export function projectPath(projectId: string, ...parts: (string | number)[]): string {
  return `/api/projects/${[projectId, ...parts].map(encodeURIComponent).join('/')}`;
}
