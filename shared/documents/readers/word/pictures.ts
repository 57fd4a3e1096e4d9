import type { PictureBlock } from '../../../domain/document.ts';
import { checkImage, fitImage, UnusableImageError } from '../image-fit.ts';
import type { Drawing } from './drawings.ts';
import { drawMetafile, isMetafile } from './metafile.ts';
import type { Part } from './package.ts';
import { drawSketch } from './sketch.ts';
import { descendants, textOf } from './xml.ts';

const SAVE_AS_PDF = 'Save the document as PDF to have it read.';
const UNREADABLE = {
  chart: `This is a Word chart, of which only the text was read. ${SAVE_AS_PDF}`,
  'smart-art': `This is a SmartArt diagram, of which only the labels were read. ${SAVE_AS_PDF}`,
  'old-sketch': `This is drawn with Word 2003 shapes, of which only the labels were read. ${SAVE_AS_PDF}`,
  attachment: 'This is a file attached inside the document. Add it as a source of its own.',
  insert:
    'This content is stored as a document inside the document. Open the file in Word and save it again.',
  link: 'The picture is a link to another file, which is never opened. Embed it in the document.',
};

export function figure(text: string, unreadable?: string): PictureBlock {
  return { kind: 'picture', role: 'figure', text, ...(unreadable && { unreadable }) };
}

export async function drawingToPictures(
  drawing: Drawing,
  part: Part,
  render: boolean,
): Promise<PictureBlock[]> {
  const { kind, text } = drawing;
  if (kind === 'sketch')
    return [{ ...figure(text), ...(render && { image: await drawSketch(drawing.shapes) }) }];
  if (kind === 'insert') return [{ ...figure(text, UNREADABLE.insert), role: 'page' }];
  if (kind === 'image') {
    const bytes = await part.bytesOf(drawing.relationshipId ?? '');
    return bytes ? imageToPictures(bytes, text, render) : [figure(text, UNREADABLE.link)];
  }
  const source = 'relationshipId' in drawing ? await part.partOf(drawing.relationshipId ?? '') : undefined;
  const labels = descendants(source?.root, 'a:p', 'c:v').map(textOf).filter(Boolean);
  return [figure([text, ...labels].filter(Boolean).join('; '), UNREADABLE[kind])];
}

export async function imageToPictures(
  bytes: Uint8Array,
  text: string,
  render: boolean,
): Promise<PictureBlock[]> {
  try {
    if (!isMetafile(bytes)) checkImage(bytes);
    if (!render) return [figure(text)];
    const images = await fitImage(isMetafile(bytes) ? await drawMetafile(bytes) : bytes);
    return images.map((image) => ({ ...figure(text), image }));
  } catch (error) {
    if (error instanceof UnusableImageError) return [figure(text, `The picture ${error.message}.`)];
    throw error;
  }
}
