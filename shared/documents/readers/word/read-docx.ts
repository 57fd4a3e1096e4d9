import type { Document, PictureBlock } from '../../../domain/document.ts';
import { InputError } from '../../../domain/errors.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { checkArchive } from '../../archive-guard.ts';
import { withheldWarnings } from '../layout/characters.ts';
import { Annotator } from './annotate.ts';
import { refusingDamage } from './damage.ts';
import { readLists } from './lists.ts';
import { readContent } from './mammoth-content.ts';
import { openMainPart } from './package.ts';
import { drawingToPictures } from './pictures.ts';
import { readStyles } from './styles.ts';
import { toBlocks } from './to-blocks.ts';

export async function readDocx(
  file: string,
  bytes: Uint8Array,
  options: { pictures: boolean },
): Promise<Document> {
  await checkArchive(file, bytes);
  return refusingDamage(file, () => read(file, bytes, options.pictures));
}

async function read(file: string, bytes: Uint8Array, render: boolean): Promise<Document> {
  const main = await openMainPart(bytes);
  const [styles, numbering, footnotes, endnotes] = await Promise.all([
    main.related('styles'),
    main.related('numbering'),
    main.related('footnotes'),
    main.related('endnotes'),
  ]);
  const annotator = new Annotator(readStyles(styles.root), readLists(numbering.root));
  for (const part of [main, footnotes, endnotes]) annotator.annotate(part);

  const { pages, withheld } = annotator;
  if (pages.page > LIMITS.pages) {
    throw new InputError(
      `${file} has ${pages.page} pages; the limit is ${LIMITS.pages}. Split it into several files.`,
    );
  }
  const pictures: PictureBlock[][] = [];
  for (const { drawing, part } of annotator.drawings)
    pictures.push(await drawingToPictures(drawing, part, render));
  const content = await readContent({
    parts: { document: main.root, footnotes: footnotes.root, endnotes: endnotes.root },
    paragraphs: annotator.paragraphs.map((facts) => (pages.recorded ? facts : { ...facts, page: undefined })),
    pictures,
  });
  return { file, blocks: toBlocks(content), warnings: withheldWarnings(file, withheld) };
}
