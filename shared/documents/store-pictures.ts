import { createHash } from 'node:crypto';
import type { Block, PictureBlock } from '../domain/document.ts';
import type { Blobs } from '../ports.ts';
import type { StoredBlock, StoredPicture } from './passages/piece.ts';

async function storePicture(block: PictureBlock, blobs: Blobs, prefix: string): Promise<StoredPicture> {
  const { image, ...picture } = block;
  if (!image) {
    return picture;
  }
  const { bytes, mediaType } = image;
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  const key = `${prefix}${hash}.${mediaType === 'image/png' ? 'png' : 'jpg'}`;
  await blobs.put(key, bytes, { contentType: mediaType });
  return { ...picture, image: { key, mediaType } };
}

/** Moves the pictures' bytes into the blob store, under names that their content fixes. */
export async function storePictures(blocks: Block[], blobs: Blobs, prefix: string): Promise<StoredBlock[]> {
  const stored: StoredBlock[] = [];
  for (const block of blocks) {
    stored.push(block.kind === 'picture' ? await storePicture(block, blobs, prefix) : block);
  }
  return stored;
}
