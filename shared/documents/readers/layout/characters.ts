import dingbats from 'dingbat-to-unicode';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** Office keeps a symbol font's characters in this private range. */
const SYMBOL_CODES = /[\uf020-\uf0ff]/g;

/** Raised digits stay raised, so that 10⁶ is not read as 106, nor "30" and a footnote mark as 301. */
export function raised(text: string): string {
  if (!/^[\s\d,−-]+$/.test(text)) return text;
  return text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit))).replace(/[−-]/g, '⁻');
}

/** Turns the Symbol and Wingdings fonts' private codes into the signs that they show, such as ≤ and ✓. */
export function decodeSymbols(text: string, font: string): string {
  return text.replace(SYMBOL_CODES, (code) => {
    const typeface = /wingdings/i.test(font) ? 'Wingdings' : 'Symbol';
    return dingbats.codePoint(typeface, code.charCodeAt(0) - 0xf000)?.string ?? code;
  });
}

/** One space for any run of them, and plain forms for characters that only steer line breaking. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
}
