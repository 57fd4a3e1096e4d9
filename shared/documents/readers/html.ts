import type { Block, Document, PictureBlock } from '../../domain/document.ts';
import { InputError } from '../../domain/errors.ts';
import { htmlToBlocks, type ImageTag } from './html-blocks.ts';

const DATA_URI = /^data:[^,]*;base64,/i;

async function pictureOf({ source, text }: ImageTag, options: { pictures: boolean }): Promise<PictureBlock> {
  const figure: PictureBlock = { kind: 'picture', role: 'figure', text };
  if (!DATA_URI.test(source)) {
    const link = source.slice(0, 200);
    return {
      ...figure,
      unreadable: `It is a link (${link}), and links are never followed. Add the picture as a source.`,
    };
  }
  try {
    const { readImage } = await import('./image.ts');
    const bytes = Buffer.from(source.replace(DATA_URI, ''), 'base64');
    const [picture] = (await readImage('The embedded picture', bytes, options)).blocks;
    return { ...(picture?.kind === 'picture' && picture), ...figure };
  } catch (error) {
    if (error instanceof InputError) {
      return { ...figure, unreadable: error.message };
    }
    throw error;
  }
}

export async function readHtml(
  file: string,
  html: string,
  options: { pictures: boolean },
): Promise<Document> {
  const blocks: Block[] = [];
  for (const block of htmlToBlocks(html)) {
    blocks.push(block.kind === 'image' ? await pictureOf(block, options) : block);
  }
  return { file, blocks, warnings: [] };
}
