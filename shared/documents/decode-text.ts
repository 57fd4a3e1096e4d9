import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Text in whatever encoding it was saved, with "\n" line ends. Empty when the bytes are not text. */
export function decodeText(bytes: Uint8Array): string {
  // Shown a text from its first letter, the detector takes "BMI must…" for a bitmap and "MZ-1…" for a program.
  const start = /^[A-Z]{2}/.test(String.fromCharCode(...bytes.subarray(0, 2))) ? 1 : 0;
  const { encoding } = chardet.detect(bytes.subarray(start), {
    encodingEra: chardet.EncodingEra.MODERN_WEB,
    maxBytes: Math.max(bytes.length, 1),
  });
  if (encoding === null) {
    return '';
  }
  // The detector names UTF-8 with a byte order mark as Python does. The decoder drops the mark unasked.
  const name = encoding.replace(/-sig$/i, '');
  // Stray escape bytes in a binary file can pass for an encoding so rare that the decoder lacks it.
  return iconv.encodingExists(name) ? iconv.decode(bytes, name).replace(/\r\n?/g, '\n') : '';
}
