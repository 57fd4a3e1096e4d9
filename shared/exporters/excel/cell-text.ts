import type { Localised } from '../../domain/options.ts';
import { opening } from '../text/plain.ts';

/** Excel refuses a file with more in one cell. */
const CELL_CHARACTERS = 32_767;
// An underscore that would be read as the start of an escape is itself escaped.
const NEEDS_ESCAPE = /_(?=x[0-9a-fA-F]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Follows the first cell of a row that holds what the row above had no room for. */
export const CONTINUED: Localised = { en: ' (continued)', zh: '（续）' };

/** Excel's own _xHHHH_ escape keeps the characters that XML cannot hold. */
export function escapeCell(text: string): string {
  const hex = (character: string): string =>
    character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return text.replace(NEEDS_ESCAPE, (character) => `_x${hex(character)}_`);
}

/** The text in pieces that each fit a cell. */
export function cellPieces(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  do {
    const piece = opening(rest, CELL_CHARACTERS);
    pieces.push(piece);
    rest = rest.slice(piece.length);
  } while (rest !== '');
  return pieces;
}
