import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { InputError } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { BodyType } from '../route.ts';
import { BodyTooLargeError } from './errors.ts';
import type { FormFiles } from './form-files.ts';

const MEGABYTE = 1024 * 1024;
/** JSON is parsed in one go, during which the process answers nobody. */
const MAX_JSON_BYTES = 50 * MEGABYTE;
const MAX_FORM_PARTS = LIMITS.sources + 80;

export const MEDIA_TYPES: Record<BodyType, string> = {
  json: 'application/json',
  form: 'multipart/form-data',
};

type FormValue = string | File;
type Part = [name: string, value: FormValue];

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
    const isTheDisks = cause instanceof Error && 'syscall' in cause;
    throw isOurs || isTheDisks ? cause : new InputError(`The request body is not ${what}.`, { cause });
  };
}

async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const text = new TextDecoder().decode(await buffer(chunksOf(request, maxBytes)));
  return text.trim() === '' ? {} : JSON.parse(text);
}

async function readParts(request: Request, maxBytes: number, files: FormFiles): Promise<Part[]> {
  const parts: (Part | Promise<Part>)[] = [];
  const streams: Readable[] = [];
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
    const stop = (error: Error): void => void parser.destroy(error);
    const part = files.hold(fileName ?? '', stream).then((file): Part => [name, file]);
    part.catch(stop);
    parts.push(part);
    streams.push(stream.on('error', stop));
  });
  try {
    await pipeline(chunksOf(request, maxBytes), parser);
    return await Promise.all(parts);
  } finally {
    // The parser leaves a file that was cut short open, and its writer would wait for ever.
    for (const stream of streams) {
      stream.destroy();
    }
    await Promise.allSettled(parts);
  }
}

/** A browser also sends the fields and file inputs that were left empty. */
function isGiven(value: FormValue): boolean {
  return typeof value === 'string' ? value !== '' : value.name !== '' || value.size > 0;
}

async function readForm(request: Request, maxBytes: number, files: FormFiles): Promise<unknown> {
  const fields = new Map<string, FormValue | FormValue[]>();
  for (const [name, value] of await readParts(request, maxBytes, files)) {
    if (isGiven(value)) {
      const earlier = fields.get(name);
      fields.set(name, earlier ? [earlier, value].flat() : value);
    }
  }
  return Object.fromEntries(fields);
}

/** The body as plain data, for a schema to check. No body at all counts as an empty object. */
export async function readBody(
  request: Request,
  accepts: BodyType[],
  maxBytes: number,
  files: FormFiles,
): Promise<unknown> {
  const mediaType = request.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase();
  const type = mediaType ? accepts.find((one) => MEDIA_TYPES[one] === mediaType) : 'json';
  if (!type) {
    throw new InputError(`Send the body as ${accepts.map((one) => MEDIA_TYPES[one]).join(' or ')}.`);
  }
  return type === 'form'
    ? readForm(request, maxBytes, files).catch(unreadable('a whole multipart form'))
    : readJson(request, Math.min(maxBytes, MAX_JSON_BYTES)).catch(unreadable('valid JSON'));
}
