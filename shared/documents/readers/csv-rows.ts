import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../domain/errors.ts';
import { groupBy } from '../../domain/group-by.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
/** Excel's way to name the separator on a first line. */
const DECLARED = /^"?sep=(.)"?\n/i;
const SAMPLE_ROWS = 50;
const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' };

/** Whether the first rows are valid CSV of two or more cells under a separator. A wrong one misplaces quotes. */
function isValidUnder(text: string, delimiter: string): boolean {
  try {
    const rows = parse(text, { ...LENIENT, relax_quotes: false, ltrim: true, delimiter, to: SAMPLE_ROWS });
    return rows.some((row) => row.length > 1);
  } catch {
    return false;
  }
}

/** How many of the first rows a separator cuts into the same number of cells, two or more. */
function agreement(text: string, delimiter: string): number {
  const rows = parse(text, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
  const widths = groupBy(
    rows.filter((row) => row.length > 1),
    (row) => row.length,
  );
  return Math.max(0, ...[...widths].map(([width, same]) => same.length + width / 1000));
}

/** A list of sentences under one column name has commas too, but none in its first line. */
function separatorOf(text: string): string {
  const valid = SEPARATORS.filter((separator) => isValidUnder(text, separator));
  // A stray quote, as in 5" screen, makes the text valid under none.
  const candidates = valid.length > 0 ? valid : SEPARATORS;
  const scores = candidates.map((separator) => agreement(text, separator));
  const best = Math.max(...scores);
  const lines = text.split('\n', SAMPLE_ROWS).filter((line) => line.trim() !== '');
  const separator = candidates[scores.indexOf(best)] ?? ',';
  const onlyInProse = lines.every((line) => !line.replaceAll(`${separator} `, '').includes(separator));
  return onlyInProse && !lines[0]?.includes(separator) && best < lines.length - 1 ? '\t' : separator;
}

/** Typed by hand, a sentence may hold the separator without quotes. A space follows it there and nowhere else. */
function withWholeSentences(rows: string[][], text: string, delimiter: string): string[][] {
  const width = rows.find((row) => row.filter(Boolean).length > 1)?.length ?? Number.POSITIVE_INFINITY;
  if (rows.every((row) => row.length <= width)) {
    return rows;
  }
  const untrimmed: string[][] = parse(text, { ...LENIENT, delimiter });
  return rows.map((row, index) => {
    const joined: string[] = [];
    for (const cell of untrimmed[index] ?? []) {
      joined.push(cell.startsWith(' ') && joined.length > 0 ? `${joined.pop()}${delimiter}${cell}` : cell);
    }
    return row.length > width && joined.length === width ? joined : row;
  });
}

/** The rows of delimited text, whichever separator it was saved with. */
export function csvRows(file: string, text: string): string[][] {
  const declared = DECLARED.exec(text);
  const body = text.slice(declared?.[0].length ?? 0);
  try {
    const delimiter = declared?.[1] ?? separatorOf(body);
    return withWholeSentences(parse(body, { ...LENIENT, delimiter, ltrim: true }), body, delimiter);
  } catch (cause) {
    if (cause instanceof CsvError) {
      throw new InputError(`${file} is not valid CSV. ${cause.message}.`, { cause });
    }
    throw cause;
  }
}
