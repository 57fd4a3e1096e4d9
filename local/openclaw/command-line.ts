import { InputError } from '../../shared/domain/errors.ts';
import { type JobOptions, jobOptionsSchema, LANGUAGES, STAGES, STYLES } from '../../shared/domain/options.ts';

// Phones and word processors turn "--" into a dash, and straight quotes into curly ones.
const FLAG = /(?<=^|\s)(?:--|[—–])(prompt|stage|lang|style|no-review)(?:=|(?=\s|$))/i;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|‘([^‘’]*)’)(?=\s*$|\s+(?:--|[—–])[a-z])/i;
/** A last word that is meant as a flag. Elsewhere it may well be part of a requirement. */
const STRAY_FLAG = /(?:^|\s)(--(?:no-?rev|prom|stag|lang|styl)\S*)(?:\s+\S+)?$/i;

export interface CommandLine {
  /** The specification, or the paths of its files. */
  input: string;
  isQuoted: boolean;
  options: Partial<JobOptions>;
}

interface Piece {
  value: string;
  isQuoted: boolean;
  rest: string;
}

/** Everything up to the next flag. Within quotes, nothing is a flag. */
function takeText(line: string): Piece {
  const text = line.trim();
  const quoted = QUOTED.exec(text);
  if (quoted) {
    return { value: quoted.slice(1).join(''), isQuoted: true, rest: text.slice(quoted[0].length).trim() };
  }
  const end = FLAG.exec(text)?.index ?? text.length;
  return { value: text.slice(0, end).trim(), isQuoted: false, rest: text.slice(end) };
}

function takeChoice<T extends string>(flag: string, choices: readonly T[], line: string): [T, string] {
  const [typed = ''] = /^\s*\S*/.exec(line) ?? [];
  const word = typed.replace(/[\s"'“”‘’]/g, '').toLowerCase();
  const choice = choices.find((candidate) => candidate === word);
  if (!choice) {
    throw new InputError(
      `--${flag} takes ${choices.join(', ')}, not "${word}". If it is part of the specification, put that in quotes.`,
    );
  }
  return [choice, line.slice(typed.length)];
}

function takeFocus(line: string): [string, string] {
  // A quoted hint may be followed by the specification.
  const quoted = /^\s*["“]([^"“”]*)["”](?=\s|$)/.exec(line);
  const { value, rest } = quoted ? { value: quoted[1], rest: line.slice(quoted[0].length) } : takeText(line);
  const focus = jobOptionsSchema.shape.focus.min(1).safeParse(value);
  if (!focus.success) {
    throw new InputError(
      '--prompt takes a hint of up to 2,000 characters, such as: --prompt focus on security',
    );
  }
  return [focus.data, rest];
}

/** Puts one flag into `options`, and returns what follows it. */
function takeFlag(name: string, line: string, options: Partial<JobOptions>): string {
  let rest = line;
  if (name === 'prompt') {
    [options.focus, rest] = takeFocus(line);
  } else if (name === 'stage') {
    [options.stage, rest] = takeChoice(name, STAGES, line);
  } else if (name === 'style') {
    [options.style, rest] = takeChoice(name, STYLES, line);
  } else if (name === 'lang') {
    [options.language, rest] = takeChoice(name, LANGUAGES, line);
  } else {
    options.review = false;
  }
  return rest;
}

/** Reads what follows `/testgen`. This is chat and not a shell: line breaks and apostrophes stay as they are. */
export function parseCommandLine(args: string): CommandLine {
  const options: Partial<JobOptions> = {};
  const pieces: Piece[] = [];
  for (let rest = args.trim(); rest !== ''; rest = rest.trim()) {
    const flag = FLAG.exec(rest);
    if (flag?.index === 0) {
      rest = takeFlag(String(flag[1]).toLowerCase(), rest.slice(flag[0].length), options);
    } else {
      const piece = takeText(rest);
      pieces.push(piece);
      rest = piece.rest;
    }
  }
  const stray = pieces
    .map(({ value, isQuoted }) => (isQuoted ? undefined : STRAY_FLAG.exec(value)?.[1]))
    .find(Boolean);
  if (stray) {
    throw new InputError(
      `There is no flag ${stray}. If it is part of the specification, put that in quotes.`,
    );
  }
  const input = pieces.map(({ value }) => value).join(' ');
  return { input, isQuoted: pieces.length === 1 && Boolean(pieces[0]?.isQuoted), options };
}
