const CONTROL_PICTURES = 0x2400;
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Control characters, which XML forbids and importers choke on, become their visible symbols, such as ␀. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
  });
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

/** The longest opening of at most `length` UTF-16 units that does not halve a character. */
export function opening(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${opening(text, length - 1).trimEnd()}…`;
}

/** For tags and labels, which tools split at spaces and punctuation. */
export function asTag(text: string): string {
  return text.trim().replace(/[^\p{L}\p{N}._-]+/gu, '_');
}
