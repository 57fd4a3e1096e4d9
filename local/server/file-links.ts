import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { jwtVerify, SignJWT } from 'jose';
import { z } from 'zod';
import { secretKey } from '../../shared/api/auth/own-tokens.ts';
import { BodyTooLargeError, ForbiddenError } from '../../shared/api/http/errors.ts';
import type { FileLinks } from '../../shared/api/ports.ts';
import { InputError, NotFoundError } from '../../shared/domain/errors.ts';
import type { Blobs } from '../../shared/ports.ts';
import type { ServerSettings } from './server-settings.ts';

type Purpose = 'upload' | 'download';

/** Room for a form's boundaries and headers around its file. */
const FORM_BYTES = 64 * 1024;

const uploadSchema = z.object({ key: z.string(), maxBytes: z.int() });
const downloadSchema = z.object({ key: z.string(), disposition: z.string() });

/** The laptop's counterpart of S3's presigned URLs. */
export function fileLinks({ linkSecret, publicUrl = '' }: ServerSettings): FileLinks {
  async function link(purpose: Purpose, claims: Record<string, unknown>, seconds: number): Promise<string> {
    const signature = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .setAudience(purpose)
      .setExpirationTime(`${seconds}s`)
      .sign(secretKey(linkSecret));
    return `${publicUrl}/files/${purpose}?signature=${signature}`;
  }
  return {
    signUpload: async ({ seconds, ...claims }) => ({
      url: await link('upload', claims, seconds),
      fields: {},
    }),
    signDownload: ({ seconds, ...claims }) => link('download', claims, seconds),
  };
}

async function claimsOf(signature: string | undefined, secret: string, audience: Purpose): Promise<unknown> {
  try {
    return (await jwtVerify(signature ?? '', secretKey(secret), { audience, algorithms: ['HS256'] })).payload;
  } catch (cause) {
    throw new ForbiddenError(`This ${audience} link has expired or is not valid. Ask for a new one.`, {
      cause,
    });
  }
}

/** The bytes of a form's file as they arrive. It throws, at the latest in place of ending, if they are not all there. */
async function* fileIn(request: Request, maxBytes: number): AsyncGenerator<Uint8Array> {
  const tooLarge = new BodyTooLargeError(
    `The file is larger than the ${maxBytes} bytes that this link is for.`,
  );
  if (Number(request.headers.get('content-length')) > maxBytes + FORM_BYTES) {
    throw tooLarge;
  }
  try {
    const headers = { 'content-type': request.headers.get('content-type') ?? '' };
    const parser = new Busboy({ headers, limits: { files: 1, fields: 0 } });
    const file = await new Promise<Readable>((resolve, reject) => {
      parser.once('file', (_name, stream) => {
        resolve(stream);
        reading.catch((error) => stream.destroy(error));
      });
      const reading = pipeline(request.body?.values({ preventCancel: true }) ?? [], parser);
      reading.then(() => reject(new Error('The form has no file.')), reject);
    });
    let bytes = 0;
    for await (const chunk of file) {
      bytes += chunk.length;
      if (bytes > maxBytes) {
        throw tooLarge;
      }
      yield chunk;
    }
  } catch (cause) {
    throw cause === tooLarge
      ? cause
      : new InputError('Send a whole multipart form, with the file as "file".', { cause });
  }
}

/** `put` would hold a whole video in memory. On a laptop a lent file is the blob itself, so one is filled and renamed. */
async function putAsItArrives(blobs: Blobs, key: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const unfinished = `${key}.${randomUUID()}`;
  await blobs.put(unfinished, new Uint8Array());
  await blobs.withFile(unfinished, async (path) => {
    try {
      await writeFile(path, chunks);
      await rename(path, join(dirname(path), basename(key)));
    } finally {
      await rm(path, { force: true });
    }
  });
}

/** Where those links lead. The signature stands in for a token. */
export function fileRoutes(blobs: Blobs, { linkSecret }: ServerSettings): Hono {
  return new Hono()
    .post('/files/upload', async (context) => {
      const claims = await claimsOf(context.req.query('signature'), linkSecret, 'upload');
      const { key, maxBytes } = uploadSchema.parse(claims);
      await putAsItArrives(blobs, key, fileIn(context.req.raw, maxBytes));
      return context.body(null, 204);
    })
    .get('/files/download', async (context) => {
      const claims = await claimsOf(context.req.query('signature'), linkSecret, 'download');
      const { key, disposition } = downloadSchema.parse(claims);
      const bytes = await blobs.size(key);
      if (bytes === undefined) {
        throw new NotFoundError('This file is no longer stored.');
      }
      const headers = {
        'Content-Type': getMimeType(key) ?? 'application/octet-stream',
        'Content-Length': String(bytes),
        'Content-Disposition': disposition,
        'Cache-Control': 'no-store',
      };
      if (context.req.method === 'HEAD') {
        return context.body(null, 200, headers);
      }
      const file = await blobs.withFile(key, async (path) => createReadStream(path));
      return context.body(Readable.toWeb(file), 200, headers);
    });
}
