import mammoth from 'mammoth';
import type { Block, Document } from '../../../domain/document.ts';
import { checkArchive } from '../../archive-guard.ts';

export async function readDocx(
  file: string,
  bytes: Uint8Array,
  _options: { pictures: boolean },
): Promise<Document> {
  await checkArchive(file, bytes);
  const { value } = await mammoth.extractRawText({ buffer: Buffer.from(bytes) });
  return {
    file,
    blocks: value.split('\n\n').map((text): Block => ({ kind: 'paragraph', text })),
    warnings: [],
  };
}
