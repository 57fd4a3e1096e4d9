import { stripVTControlCharacters } from 'node:util';
import type { Document, Source } from '../domain/document.ts';
import { InputError } from '../domain/errors.ts';
import { LIMITS } from '../domain/limits.ts';
import type { Blobs, VideoFrames } from '../ports.ts';
import { isVideo, SUPPORTED, sourceKind } from './source-kind.ts';
import { textKind } from './text-kind.ts';

export interface ReadOptions {
  blobs: Blobs;
  video: VideoFrames;
  /** Whether a model can look at pictures. If not, no time goes into preparing them. */
  pictures: boolean;
}

/** As much as the signature library looks at. */
const OPENING_BYTES = 4100;
const MEGABYTE = 1024 * 1024;
/** Text has no pages, so it is measured in dense ones. */
const PAGE_CHARACTERS = 5000;
const MARKUP = /<[^<>]*>|;base64,[\w+/=]*/g;
const FENCED = /^```\w*\n([\s\S]*\n)```$/;
const BINARY_NAME = /\.(pdf|docx|xlsx|png|jpe?g|gif|webp|mp4|mov|webm|mkv|avi)$/i;

export interface CheckedSource extends Source {
  isVideo: boolean;
}

async function load(source: Source, blobs: Blobs, firstBytes?: number): Promise<Uint8Array> {
  const bytes = await blobs.get(source.key, { firstBytes });
  if (!bytes) {
    throw new InputError(`${source.name} was not uploaded, or has since been deleted. Upload it again.`);
  }
  return bytes;
}

/** Refuses an empty or oversized file from its stored size and its opening, without loading it. */
export async function checkSource(source: Source, blobs: Blobs): Promise<CheckedSource> {
  const size = await blobs.size(source.key);
  if (size === 0) {
    throw new InputError(`${source.name} is empty.`);
  }
  const video = await isVideo(await load(source, blobs, OPENING_BYTES));
  const limit = video ? LIMITS.videoBytes : LIMITS.fileBytes;
  if (size !== undefined && size > limit) {
    throw new InputError(
      `${source.name} is ${Math.ceil(size / MEGABYTE)} MB, and the limit for a ${video ? 'video' : 'file'} ` +
        `is ${limit / MEGABYTE} MB. Split it into smaller files.`,
    );
  }
  return { ...source, isVideo: video };
}

function damaged(file: string): InputError {
  return new InputError(`${file} is damaged: it is not what its name says, and holds no specification.`);
}

/** What copying from a terminal, a web page or a chat leaves in and around a text. */
function withoutCopyMarks(text: string): string {
  const plain = stripVTControlCharacters(text).replaceAll('\0', '').replaceAll('\u00a0', ' ');
  const fenced = FENCED.exec(plain.trim())?.[1];
  return fenced === undefined || fenced.includes('```') ? plain : fenced;
}

function refuseIfTooLong(file: string, text: string): void {
  const limit = LIMITS.pages * PAGE_CHARACTERS;
  if (text.length > limit && text.replace(MARKUP, '').length > limit) {
    throw new InputError(
      `${file} holds more text than the limit of ${LIMITS.pages} pages, at ${PAGE_CHARACTERS} characters ` +
        'a page. Split it into smaller files.',
    );
  }
}

async function readText(file: string, bytes: Uint8Array, options: ReadOptions): Promise<Document> {
  const text = withoutCopyMarks((await import('./decode-text.ts')).decodeText(bytes));
  if (text === '' && bytes.length > 4) {
    throw new InputError(`${file} is damaged, or of a kind that cannot be read. Give ${SUPPORTED}.`);
  }
  refuseIfTooLong(file, text);
  switch (textKind(file, text)) {
    case 'openapi':
      return (await import('./readers/openapi/read-openapi.ts')).readOpenApi(file, text);
    case 'html':
      return (await import('./readers/html.ts')).readHtml(file, text, options);
    case 'markdown':
      return (await import('./readers/markdown.ts')).readMarkdown(file, text, options);
    case 'csv':
      return (await import('./readers/sheet.ts')).readCsv(file, text);
    case 'plain':
      // What a failed download or copy leaves behind is often a line of text under the document's name.
      if (BINARY_NAME.test(file) && !/\b(shall|must|should)\b|必须|应/i.test(text)) {
        throw damaged(file);
      }
      return (await import('./readers/plain-text.ts')).readPlainText(file, text);
  }
}

/** Reads one source with the reader for its kind. Readers load on demand, since most jobs need one. */
export async function readDocument(source: CheckedSource, options: ReadOptions): Promise<Document> {
  if (source.isVideo) {
    return (await import('./readers/video.ts')).readVideo(source, options.video);
  }
  const file = source.name;
  const bytes = await load(source, options.blobs);
  switch (await sourceKind(file, bytes)) {
    case 'pdf':
      return (await import('./readers/pdf/read-pdf.ts')).readPdf(file, bytes, options);
    case 'docx':
      return (await import('./readers/word/read-docx.ts')).readDocx(file, bytes, options);
    case 'doc':
      return (await import('./readers/word/read-doc.ts')).readDoc(file, bytes, options);
    case 'image':
      return (await import('./readers/image.ts')).readImage(file, bytes, options);
    case 'xlsx':
      return (await import('./readers/sheet.ts')).readWorkbook(file, bytes, options);
    case 'text':
      return readText(file, bytes, options);
  }
}
