import { statSync } from 'node:fs';
import { InputError } from '../../shared/domain/errors.ts';
import { type Confines, confinedPath } from '../agents/confine.ts';
import type { CommandLine } from './command-line.ts';

const PATH_START = /^(\.{0,2}[/\\]|~[/\\]|[a-z]:[/\\]|https?:\/\/)/i;
const DOCUMENT_ENDING =
  /\.(pdf|docx?|rtf|odt|pptx?|md|markdown|txt|html?|xlsx?|csv|tsv|json|ya?ml|feature|png|jpe?g|gif|webp|bmp|mp4|mov|webm|mkv|avi)$/i;
const WORD = /"([^"]+)"|“([^”]+)”|\S+/g;

/** Only files that may be used are looked for, so that the reply says nothing of the others. */
function isUsableFile(confines: Confines, typed: string): boolean {
  try {
    return statSync(confinedPath(confines, typed)).isFile();
  } catch {
    return false;
  }
}

/** A missing file must be reported as one, and not become a specification of one word. */
function looksLikePath(input: string): boolean {
  // Chinese has no spaces, so only its punctuation shows that it is a sentence.
  if (/[\n，。；：]/.test(input)) {
    return false;
  }
  const signs = [PATH_START, DOCUMENT_ENDING].filter((sign) => sign.test(input));
  return signs.length >= (/\s/.test(input) ? 2 : 1);
}

/** Decides whether a chat message names files, or is the specification itself. */
export function textOrFiles(
  confines: Confines,
  { input, isQuoted }: CommandLine,
): { files: string[]; text?: string } {
  const words = Array.from(input.matchAll(WORD), ([word, straight, curly]) => straight ?? curly ?? word);
  if (isUsableFile(confines, input)) {
    return { files: [input] };
  }
  const isNamed = (word: string): boolean => DOCUMENT_ENDING.test(word) || isUsableFile(confines, word);
  if (!isQuoted && words.length > 1 && words.every(isNamed)) {
    return { files: words };
  }
  if (looksLikePath(input)) {
    return { files: [input] };
  }
  const [first = ''] = words;
  if (!isQuoted && DOCUMENT_ENDING.test(first) && (PATH_START.test(first) || isUsableFile(confines, first))) {
    throw new InputError(
      `${first} is a file, but other words follow it. Put a hint after --prompt, or a specification in quotes.`,
    );
  }
  return { files: [], text: input };
}
