const QUOTE_MARKS = /["'‘’“”`]/;

function patternFor(character: string): string {
  return QUOTE_MARKS.test(character) ? QUOTE_MARKS.source : character.replace(/[.*+?^${}()|[\]\\]/, '\\$&');
}

/** The words of `text` that a model meant by `quote`, whatever it did to spacing, case and quotation marks. */
export function findQuote(text: string, quote: string): string | undefined {
  const characters = [...quote.replace(/\s/g, '')];
  if (characters.length === 0) {
    return undefined;
  }
  return new RegExp(characters.map(patternFor).join('\\s*'), 'iu').exec(text)?.[0];
}
