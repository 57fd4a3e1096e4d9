const WIDE_CHARACTERS = /[\u2e80-\ud7ff\uf900-\uffef]/g;

/** A token is about four Latin characters, or one Chinese character. Good enough for sizing and estimates. */
export function estimateTokens(text: string): number {
  const narrow = text.replace(WIDE_CHARACTERS, '').length;
  return Math.ceil(narrow / 4) + (text.length - narrow);
}
