import { failureOf } from '../../shared/domain/errors.ts';

export function log(line: string): void {
  process.stderr.write(`${new Date().toISOString()} ${line}\n`);
}

/** An error's kind and place, but not its message, in which a library may quote a document. */
export function logFault(what: string, error: unknown): void {
  const { name, message } = failureOf(error);
  const { stack = '', code = '' }: Partial<NodeJS.ErrnoException> = error instanceof Error ? error : {};
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  log([`${what}: ${name} ${code}`.trim(), ...frames].join('\n'));
}
