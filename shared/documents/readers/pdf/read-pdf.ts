import { PDFParse } from 'pdf-parse';
import type { Block, Document } from '../../../domain/document.ts';

export async function readPdf(
  file: string,
  bytes: Uint8Array,
  _options: { pictures: boolean },
): Promise<Document> {
  const parser = new PDFParse({ data: new Uint8Array(bytes) });
  const { pages } = await parser.getText().finally(() => parser.destroy());
  const blocks = pages.flatMap(({ num, text }) =>
    text.split('\n').map((line): Block => ({ kind: 'paragraph', text: line, page: num })),
  );
  return { file, blocks, warnings: [] };
}
