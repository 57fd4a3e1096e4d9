/** A regular-expression group from a list of alternatives, parted by a comma and white space. */
export function oneOf(list: TemplateStringsArray, ...parts: string[]): string {
  const alternatives = String.raw(list, ...parts)
    .trim()
    .split(/,\s+/);
  return `(?:${alternatives.join('|')})`;
}

/** A case-insensitive regular expression that may be built from parts and laid out over several lines. */
export function pattern(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts).replace(/\n\s*/g, ''), 'i');
}

/** Finds any of the listed words: whole words in English, anywhere in Chinese. */
export function anyWord(list: TemplateStringsArray, ...parts: string[]): RegExp {
  const words = oneOf(list, ...parts);
  return new RegExp(`(?:(?<![a-z])|(?![a-z]))${words}(?:(?![a-z])|(?<![a-z]))`, 'i');
}

export function everywhere(expression: RegExp): RegExp {
  return new RegExp(expression.source, `${expression.flags}g`);
}

/** What follows the last match, or the whole text if there is none. `separator` must be global. */
export function afterLast(text: string, separator: RegExp): string {
  const last = [...text.matchAll(separator)].at(-1);
  return last ? text.slice(last.index + last[0].length) : text;
}

export function isChinese(text: string): boolean {
  return /[\u4e00-\u9fff]/.test(text);
}
