import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { InputError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { BodyType } from '../route.ts';
import { BodyTooLargeError } from './errors.ts';

const MEGABYTE = 1024 * 1024;
/** JSON is parsed in one go, during which the process answers nobody. */
const MAX_JSON_BYTES = 50 * MEGABYTE;
const MAX_FORM_PARTS = LIMITS.sources + 80;

export const MEDIA_TYPES: Record<BodyType, string> = {
  json: 'application/json',
  form: 'multipart/form-data',
};

type FormValue = string | File;

function tooLarge(maxBytes: number): BodyTooLargeError {
  return new BodyTooLargeError(
    `The request is larger than the ${Math.floor(maxBytes / MEGABYTE)} MB that this route takes. Ask ` +
      'POST /api/projects/{projectId}/uploads for an upload URL, send the file there, and submit a job that names it.',
  );
}

/** The body, cut off as soon as it is known to be too large. */
export async function* chunksOf(request: Request, maxBytes: number): AsyncGenerator<Uint8Array> {
  if (Number(request.headers.get('content-length')) > maxBytes) {
    throw tooLarge(maxBytes);
  }
  let bytes = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    bytes += chunk.byteLength;
    if (bytes > maxBytes) {
      throw tooLarge(maxBytes);
    }
    yield chunk;
  }
}

function unreadable(what: string): (cause: unknown) => never {
  return (cause) => {
    const isOurs = cause instanceof BodyTooLargeError || cause instanceof InputError;
    throw isOurs ? cause : new InputError(`The request body is not ${what}.`, { cause });
  };
}

async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const text = new TextDecoder().decode(await buffer(chunksOf(request, maxBytes)));
  return text.trim() === '' ? {} : JSON.parse(text);
}

async function readParts(request: Request, maxBytes: number): Promise<[string, FormValue][]> {
  const parts: [string, FormValue][] = [];
  const parser = new Busboy({
    headers: { 'content-type': request.headers.get('content-type') ?? '' },
    limits: { fieldSize: maxBytes, parts: MAX_FORM_PARTS },
  });
  parser.on('partsLimit', () => {
    parser.destroy(
      new InputError(`The form has too many parts. A job takes ${LIMITS.sources} files at most.`),
    );
  });
  parser.on('field', (name, value) => parts.push([name, value]));
  parser.on('file', (name, stream, fileName) => {
    // Each is copied as it comes, since copying a large file in one go would stall the process.
    const chunks: Blob[] = [];
    stream.on('data', (chunk) => chunks.push(new Blob([chunk])));
    stream.on('error', (error) => parser.destroy(error));
    stream.on('end', () => parts.push([name, new File(chunks, fileName ?? '')]));
  });
  await pipeline(chunksOf(request, maxBytes), parser);
  return parts;
}

/** A browser also sends the fields and file inputs that were left empty. */
function isGiven(value: FormValue): boolean {
  return typeof value === 'string' ? value !== '' : value.name !== '' || value.size > 0;
}

async function readForm(request: Request, maxBytes: number): Promise<unknown> {
  const fields = new Map<string, FormValue | FormValue[]>();
  for (const [name, value] of await readParts(request, maxBytes)) {
    if (isGiven(value)) {
      const earlier = fields.get(name);
      fields.set(name, earlier ? [earlier, value].flat() : value);
    }
  }
  return Object.fromEntries(fields);
}

/** The body as plain data, for a schema to check. No body at all counts as an empty object. */
export async function readBody(request: Request, accepts: BodyType[], maxBytes: number): Promise<unknown> {
  const mediaType = request.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase();
  const type = mediaType ? accepts.find((one) => MEDIA_TYPES[one] === mediaType) : 'json';
  if (!type) {
    throw new InputError(`Send the body as ${accepts.map((one) => MEDIA_TYPES[one]).join(' or ')}.`);
  }
  return type === 'form'
    ? readForm(request, maxBytes).catch(unreadable('a whole multipart form'))
    : readJson(request, Math.min(maxBytes, MAX_JSON_BYTES)).catch(unreadable('valid JSON'));
}
