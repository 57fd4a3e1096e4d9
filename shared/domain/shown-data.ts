// Everything that cannot be seen, apart from a space, a line feed and the joiner inside an emoji.
const INVISIBLE = /(?![ \n\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\ufffe\uffff]/gu;

export interface Quoting {
  show(value: string): string;
  /** The exact inverse of `show`. Quotation marks that `show` would not have added are kept. */
  read(shown: string): string;
}

function quote(value: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(INVISIBLE, (found) => found.split('').map(escapeUnit).join(''));
}

function unquote(text: string): string | undefined {
  if (!text.startsWith('"') || !text.endsWith('"')) {
    return undefined;
  }
  try {
    const value: string = JSON.parse(text);
    return quote(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Shows the values that `isUnclear` picks as JSON strings, and all others as they are. */
export function quotingWhen(isUnclear: (value: string) => boolean): Quoting {
  const needsQuotes = (value: string | undefined): boolean =>
    value !== undefined && (isUnclear(value) || needsQuotes(unquote(value)));
  return {
    show: (value) => (needsQuotes(value) ? quote(value) : value),
    read: (shown) => {
      const value = unquote(shown);
      return value !== undefined && needsQuotes(value) ? value : shown;
    },
  };
}

/** A tester must be able to tell an empty value from a space, and "a" from "a ". */
export const shownData: Quoting = quotingWhen(
  (value) =>
    value === '' ||
    value !== value.trim() ||
    value.search(INVISIBLE) >= 0 ||
    (value.includes('  ') && !value.includes('\n')),
);
