import type { Block } from '../../domain/document.ts';
import { InputError } from '../../domain/errors.ts';

/** A picture inside a page or a workbook, in parts if it is tall. One that is broken spoils only itself. */
export async function embeddedPicture(
  bytes: Uint8Array,
  text: string,
  options: { pictures: boolean },
): Promise<Block[]> {
  const figure = { kind: 'picture', role: 'figure', text } as const;
  try {
    const { readImage } = await import('./image.ts');
    const { blocks } = await readImage('The embedded picture', bytes, options);
    return blocks.map((block) => ({ ...block, ...figure }));
  } catch (error) {
    if (error instanceof InputError) {
      return [{ ...figure, unreadable: error.message }];
    }
    throw error;
  }
}
