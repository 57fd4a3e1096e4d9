import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

export function formOf(fields) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      form.append(name, value);
    }
  }
  return form;
}

/** The frames of a whole event stream, each as `{ event, data, id }`. */
export function framesOf(text) {
  const field = (frame, name) => frame.match(new RegExp(`^${name}: (.*)$`, 'm'))?.[1];
  return text
    .split('\n\n')
    .filter((frame) => field(frame, 'event'))
    .map((frame) => ({
      event: field(frame, 'event'),
      data: JSON.parse(field(frame, 'data')),
      id: field(frame, 'id'),
    }));
}

export async function until(check) {
  for (;;) {
    const found = await check();
    if (found) {
      return found;
    }
    await sleep(25);
  }
}

/** Opens a socket and subscribes. `events` fills as they come. */
export async function openSocket(url, after = 0) {
  const socket = new WebSocket(url);
  const messages = [];
  const events = [];
  socket.on('message', (text) => {
    messages.push(JSON.parse(text));
    events.push(...(messages.at(-1).events ?? []));
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ action: 'subscribe', after }));
  return { socket, messages, events };
}

/** Calls the API as one user. Each answer is `{ status, headers, text, body }`. */
export function apiClient(url, token, projectId = 'default') {
  const project = `/api/projects/${projectId}`;

  function send(method, path, { body, headers, signal } = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    return fetch(url + path, {
      method,
      signal,
      body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }

  async function call(method, path, options) {
    const response = await send(method, path, options);
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('application/json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  const get = (path, headers) => call('GET', path, { headers });
  const post = (path, body, headers) => call('POST', path, { body, headers });

  /** Throws unless the call went well, so that a test fails where the fault is. */
  async function bodyOf(calling) {
    const { status, body, text } = await calling;
    if (status >= 300) {
      throw new Error(`Status ${status}: ${text}`);
    }
    return body;
  }

  return {
    project,
    send,
    call,
    get,
    post,
    async upload(name, bytes) {
      const link = await bodyOf(post(`${project}/uploads`, { name, bytes: Buffer.byteLength(bytes) }));
      const sent = await fetch(link.url, {
        method: 'POST',
        body: formOf({ ...link.fields, file: new File([bytes], name) }),
      });
      await bodyOf({ status: sent.status, text: await sent.text() });
      return { uploadId: link.uploadId, name };
    },
    submit: (request, headers) => bodyOf(post(`${project}/jobs`, request, headers)),
    job: (id) => bodyOf(get(`${project}/jobs/${id}`)),
    events: (id, query = '') => bodyOf(get(`${project}/jobs/${id}/events?${query}`)),
    socketUrl: async (id) => (await bodyOf(post(`${project}/jobs/${id}/ticket`))).url,
    /** The job, once its last event is logged. */
    async ended(id) {
      await until(async () => (await this.events(id, 'limit=1000')).ended);
      return this.job(id);
    },
  };
}
