const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;

/** Headings, file names and models' words reach the terminal, and must not be able to steer it. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, '');
}

/** Progress and messages go to stderr, which leaves stdout to the result. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}
