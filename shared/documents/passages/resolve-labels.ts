import { groupBy } from '../../domain/group-by.ts';
import type { Language, Localised } from '../../domain/options.ts';
import type { Question } from '../../domain/requirement.ts';
import { leadingId } from './ids.ts';
import { sectionNumber, withoutNumber } from './outline.ts';
import type { FilePieces, Piece } from './piece.ts';
import { essence, isTitle } from './sentences.ts';

interface Use {
  file: string;
  piece: Piece;
}

const CONFLICT: Localised<(id: string, file: string, ids: string) => string> = {
  en: (id, file, ids) =>
    `${file} gives the id ${id} to requirements that differ, kept here as ${ids}. Which holds, or should each have its own id?`,
  zh: (id, file, ids) =>
    `${file} 中编号 ${id} 对应内容不同的需求，现分别记为 ${ids}。应以哪一条为准，还是应分别编号？`,
};

/** Ids that start again in every table or story, and so are not meant to be unique. */
const LOCAL_ID = /^(AC[-_ ]?)?\d+$/i;

export function fileStem(file: string): string {
  return file.replace(/^.*[/\\]/, '').replace(/(?<=.)\.\w{1,8}$/, '');
}

function slug(text: string): string {
  return text.replace(/[^\p{L}\d._]+/gu, '-').replace(/^-|-$/g, '');
}

function disagree(a: Piece, b: Piece): boolean {
  const values = new Map(a.fields?.map(({ name, value }) => [name, essence(value)]));
  return (b.fields ?? []).some(({ name, value }) => (values.get(name) ?? essence(value)) !== essence(value));
}

/** A restatement may add a column, such as how the requirement is verified. */
function addFields(piece: Piece, { fields = [] }: Piece): void {
  const known = new Set(piece.fields?.map(({ name }) => name));
  piece.fields = [...(piece.fields ?? []), ...fields.filter(({ name }) => !known.has(name))];
}

function demote(piece: Piece): void {
  piece.refersTo = piece.label;
  piece.label = undefined;
}

/** An overview lists a requirement by the title under which it is later set out. */
function isListedTitle(short: Piece, full: Piece): boolean {
  const titles = [
    full.text.split('\n')[0],
    full.headings.at(-1),
    ...(full.fields ?? []).map(({ value }) => value),
  ];
  const title = essence(short.text.replace(/[\s.…]+\d+$/, ''));
  return (
    full.text.length > short.text.length &&
    titles.some((other) => other !== undefined && essence(other).endsWith(title))
  );
}

/** Comparing every use with every other would be quadratic for an id that is typed on thousands of rows. */
const COMPARED = 20;

/** The uses of one id that define a requirement. The others are marked as only referring to it. */
function definitions(uses: Use[]): Use[] {
  const defined = new Set(uses.filter(({ piece }) => !piece.mention).map(({ file }) => file));
  const byText = new Map<string, Piece>();
  const kept: Use[] = [];
  for (const use of uses) {
    const { piece } = use;
    const same = byText.get(essence(piece.text));
    const fuller =
      isTitle(piece.text) &&
      uses.slice(0, COMPARED).some((other) => other.piece.label && isListedTitle(piece, other.piece));
    const mentions = piece.mention && (defined.has(use.file) || (defined.size > 0 && isTitle(piece.text)));
    if (same && !disagree(same, piece)) {
      addFields(same, piece);
      demote(piece);
    } else if (mentions || fuller) {
      demote(piece);
    } else {
      byText.set(essence(piece.text), piece);
      kept.push(use);
    }
  }
  return kept;
}

/** What a local id is local to: the nearest heading that has an id, or else the nearest heading. */
function scopeOf({ headings }: Piece): string {
  const ids = headings.flatMap((heading) => leadingId(withoutNumber(heading))?.id ?? []);
  const heading = headings.at(-1) ?? '';
  return slug(ids.at(-1) ?? sectionNumber(heading) ?? heading);
}

/** Tells apart the requirements that share an id in one file. True if the author should hear of it. */
function qualifyInFile(label: string, uses: Use[]): boolean {
  const scopes = uses.map(({ piece }) => scopeOf(piece));
  const local = LOCAL_ID.test(label) && new Set(scopes).size === uses.length && !scopes.includes('');
  for (const [index, { piece }] of uses.entries()) {
    piece.label = local ? `${scopes[index]}:${label}` : `${label}~${index + 1}`;
  }
  return !local;
}

function shortList(ids: string[]): string {
  return (ids.length > 4 ? [ids[0], '…', ids.at(-1)] : ids).join(', ');
}

function qualify(label: string, uses: Use[], language: Language): Question[] {
  const byFile = groupBy(uses, ({ file }) => file);
  const stemsDiffer = new Set([...byFile.keys()].map(fileStem)).size === byFile.size;
  return [...byFile].flatMap(([file, own]) => {
    const conflict = own.length > 1 && qualifyInFile(label, own);
    for (const { piece } of byFile.size > 1 ? own : []) {
      piece.label = `${slug(stemsDiffer ? fileStem(file) : file)}:${piece.label}`;
    }
    const requirementIds = own.flatMap(({ piece }) => piece.label ?? []);
    const text = CONFLICT[language](label, file, shortList(requirementIds));
    const quote = own.at(-1)?.piece.text ?? '';
    return conflict ? [{ kind: 'contradictory' as const, requirementIds, text, quote }] : [];
  });
}

/** Leaves every label in a job unique, changing the pieces in place. Returns a question for each real conflict. */
export function resolveLabels(files: FilePieces[], language: Language): Question[] {
  const uses = files.flatMap(({ file, pieces }) => pieces.map((piece) => ({ file, piece })));
  return [...groupBy(uses, ({ piece }) => piece.label)].flatMap(([label, sharing]) =>
    label === undefined || sharing.length === 1 ? [] : qualify(label, definitions(sharing), language),
  );
}
