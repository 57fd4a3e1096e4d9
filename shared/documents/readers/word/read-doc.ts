import WordExtractor from 'word-extractor';
import type { Block, Document } from '../../../domain/document.ts';

export async function readDoc(
  file: string,
  bytes: Uint8Array,
  _options: { pictures: boolean },
): Promise<Document> {
  const body = (await new WordExtractor().extract(Buffer.from(bytes))).getBody();
  return { file, blocks: body.split('\n').map((text): Block => ({ kind: 'paragraph', text })), warnings: [] };
}
