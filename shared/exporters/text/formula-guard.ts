// Apostrophes already there count too, so that removing ours leaves the user's own.
const FORMULA = /^'*[=+\-@]/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

/** A spreadsheet runs a CSV cell that opens like a formula. A negative number, a common test value, is safe. */
export function guardFormula(cell: string): string {
  return FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
