import type { Block } from '../../../domain/document.ts';
import { isFigureCaption, obliges } from './wording.ts';

const MAX_CAPTION_LENGTH = 300;

/** Moves each figure's caption, from below it or else from above it, to the front of the figure's own text. */
export function attachCaptions(blocks: Block[]): Block[] {
  const taken = new Set<Block>();
  const captioned = blocks.map((block, index): Block => {
    if (block.kind !== 'picture' || block.role !== 'figure') return block;
    const below = blocks[index + 1];
    const isCredited = below?.kind === 'paragraph' && /^(source|来源)\s*[:：]/i.test(below.text);
    for (const neighbour of [blocks[index + (isCredited ? 2 : 1)], blocks[index - 1]]) {
      if (neighbour?.kind !== 'paragraph' || taken.has(neighbour) || !readsAsCaption(neighbour.text))
        continue;
      taken.add(neighbour);
      return { ...block, text: `${neighbour.text}\n${block.text}`.trim() };
    }
    return block;
  });
  return captioned.filter((block) => !taken.has(block));
}

function readsAsCaption(text: string): boolean {
  return text.length <= MAX_CAPTION_LENGTH && isFigureCaption(text) && !obliges(text);
}
