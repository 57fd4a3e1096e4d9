import { MAX_SIDE, UnusableImageError } from '../image-fit.ts';
import { loadLabelFont } from '../pdf/pdfjs-data.ts';

/** EMF or WMF: how Word keeps a pasted Visio, Excel or PowerPoint drawing. */
export function isMetafile(bytes: Uint8Array): boolean {
  const opening = Buffer.from(bytes.subarray(0, 44));
  return opening.toString('latin1', 40) === ' EMF' || /^(d7cdc69a|0[12]000900)/.test(opening.toString('hex'));
}

/** As a PNG. */
export async function drawMetafile(bytes: Uint8Array): Promise<Uint8Array> {
  const [{ convertMetafileToDataUrl }] = await Promise.all([import('emf-converter'), loadLabelFont()]);
  const options = { dpiScale: 2, maxWidth: MAX_SIDE / 2, maxHeight: MAX_SIDE / 2 };
  const url = await convertMetafileToDataUrl(new Uint8Array(bytes).buffer, options).catch(() => null);
  if (!url)
    throw new UnusableImageError('is a Windows metafile that cannot be drawn; paste it as PNG instead');
  return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
}
