import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const LABEL_FONT = 'Liberation Sans';

/** A folder of the fonts, character maps or decoders that come with PDF.js, which wants the trailing slash. */
export function pdfjsData(folder: 'standard_fonts' | 'cmaps' | 'wasm' | 'iccs'): string {
  const manifest = createRequire(import.meta.url).resolve('pdfjs-dist/package.json');
  return `${join(dirname(manifest), folder)}/`;
}

/** Lambda has no fonts of its own, and text drawn without one is silently blank. */
export async function loadLabelFont(): Promise<void> {
  const { GlobalFonts } = await import('@napi-rs/canvas');
  if (GlobalFonts.has(LABEL_FONT)) return;
  GlobalFonts.registerFromPath(`${pdfjsData('standard_fonts')}LiberationSans-Regular.ttf`, LABEL_FONT);
}
