import type { Block, Document, ParagraphBlock } from '../../domain/document.ts';
import { leadingId } from '../passages/ids.ts';
import { sectionNumber, withoutNumber } from '../passages/outline.ts';
import { isTitle } from '../passages/sentences.ts';
import { unwrap } from './unwrap.ts';

const ITEM =
  /^(\s*)(?:[-*+]\s+|[•·▪◦●○■]\s*|(\d{1,3}[.)](?=\s|\p{Script=Han})|\d{1,3}、|[a-z][.)](?=\s)|[(（](?:\d{1,3}|[a-z]|[ivx]+)[)）])\s*)(\S.*)$/u;
const UNDERLINE = /^\s*(={3,}|-{3,}|~{3,})\s*$/;
const CHAPTER = /^(第[一二三四五六七八九十\d]+[章节]|[一二三四五六七八九十]+、|Feature:|功能[:：])/;
const TABLE_RULE = /^[\s|+:=-]+$/;

function cellsOf(line: string): string[] {
  const bordered = /^\s*\|.*\|\s*$/.test(line);
  const cells = bordered ? line.trim().slice(1, -1).split('|') : line.trimStart().split('\t');
  return cells.map((cell) => cell.trim());
}

/** Lines that tabs or bars cut into the same number of cells. */
function tableOf(lines: string[]): Block | undefined {
  const rows = lines.filter((line) => !TABLE_RULE.test(line)).map(cellsOf);
  const width = rows[0]?.length ?? 0;
  const isList = rows.some(
    ([first = '']) => ITEM.test(`${first} x`) || (width === 2 && sectionNumber(`${first} x`)),
  );
  const even = rows.length > 1 && width > 1 && rows.every((row) => row.length === width);
  return even && (!isList || width > 2) ? { kind: 'table', rows } : undefined;
}

interface Entry {
  lines: string[];
  indent?: number;
  marker?: string;
}

function entriesOf(lines: string[]): Entry[] {
  const entries: Entry[] = [];
  for (const line of lines) {
    const [, indent, marker, text] = ITEM.exec(line) ?? [];
    const last = entries.at(-1);
    if (text !== undefined) {
      entries.push({ lines: [text], indent: indent?.length, marker });
    } else if (last) {
      last.lines.push(line);
    } else {
      entries.push({ lines: [line] });
    }
  }
  return entries;
}

/** Items nest by indentation, and also where the kind of marker changes, as "a)" does under "1.". */
function depthFinder(): (entry: Entry) => number {
  const open: string[] = [];
  return ({ indent, marker = '' }) => {
    const style = `${indent} ${marker.replace(/\d+/, '1').replace(/[a-z]+/, 'a')}`;
    const known = open.indexOf(style);
    open.splice(known < 0 ? open.length : known, open.length, style);
    return open.length - 1;
  };
}

function paragraphsOf(lines: string[]): ParagraphBlock[] {
  const depthOf = depthFinder();
  return entriesOf(lines).flatMap((entry) => {
    const list = entry.indent === undefined ? undefined : { depth: depthOf(entry), marker: entry.marker };
    return unwrap(entry.lines).map((text, index) => ({
      kind: 'paragraph' as const,
      text,
      list: index === 0 ? list : undefined,
    }));
  });
}

/** The level of a heading that opens a group of lines. Those numbered "3.2" are found later, as in every format. */
function headingLevel([line = '', next]: string[]): number | undefined {
  const text = line.trim();
  if (!isTitle(withoutNumber(text)) || TABLE_RULE.test(text) || line.includes('\t')) {
    return undefined;
  }
  if (next !== undefined && UNDERLINE.test(next)) {
    return next.includes('=') ? 1 : 2;
  }
  const listGoesOn = next !== undefined && ITEM.exec(next)?.[2] !== undefined && /^\d/.test(next);
  const numbered = /^\d{1,2}[.、]\s*[^\d\p{Ll}\s][^:：]*[:：]?$/u.test(text) && !listGoesOn;
  const capitals = /^[A-Z][A-Z &/-]{3,}:?$/.test(text) && !leadingId(text);
  return numbered || capitals || CHAPTER.test(text) ? 3 : undefined;
}

function blocksOf(lines: string[]): Block[] {
  const level = headingLevel(lines);
  if (level === undefined) {
    const table = tableOf(lines);
    return table ? [table] : paragraphsOf(lines.filter((line) => !UNDERLINE.test(line)));
  }
  const rest = lines.slice(UNDERLINE.test(lines[1] ?? '') ? 2 : 1);
  const table = tableOf(rest);
  return [
    { kind: 'heading', level, text: lines[0]?.trim() ?? '' },
    ...(table ? [table] : paragraphsOf(rest)),
  ];
}

/** Text with no markup: headings by number, underline or capitals, lists, tabbed tables and wrapped lines. */
export function readPlainText(file: string, text: string): Document {
  const groups: string[][] = [[]];
  for (const line of text.split(/[\n\f]/)) {
    if (line.trim() === '') {
      groups.push([]);
    } else {
      groups.at(-1)?.push(line.replaceAll('\u00a0', ' '));
    }
  }
  return { file, blocks: groups.filter((lines) => lines.length > 0).flatMap(blocksOf), warnings: [] };
}
