/** Opens a line of the user's own that would otherwise be taken for a step number or a label. */
const ESCAPE = '· ';
const ESCAPES = /^(?:· )*/;

export function escapeLine(line: string, marker: RegExp): string {
  return marker.test(line.replace(ESCAPES, '')) ? ESCAPE + line : line;
}

export function unescapeLine(line: string, marker: RegExp): string {
  return line.startsWith(ESCAPE) && marker.test(line.replace(ESCAPES, '')) ? line.slice(ESCAPE.length) : line;
}

/** The first line follows its own number or label, so nothing in it can be mistaken. */
export function escapeLaterLines(text: string, marker: RegExp): string {
  return text
    .split('\n')
    .map((line, index) => (index === 0 ? line : escapeLine(line, marker)))
    .join('\n');
}
