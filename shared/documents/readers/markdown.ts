import { Marked, type Token, type Tokens } from 'marked';
import type { Block, Document } from '../../domain/document.ts';
import { readHtml } from './html.ts';
import { unwrap } from './unwrap.ts';

const HTML_TAGS =
  'a|abbr|b|big|blockquote|br|caption|center|code|col|colgroup|dd|del|details|div|dl|dt|em|figcaption|figure|font|h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p|picture|pre|s|script|section|small|span|strike|strong|style|sub|summary|sup|svg|table|tbody|td|tfoot|th|thead|tr|tt|u|ul';
/** Authors write placeholders such as <user name>, which a browser would hide as an unknown tag. */
const PLACEHOLDER = new RegExp(`<(?!!--|/?(?:${HTML_TAGS})(?:\\s*/?>|\\s+[\\w-]+\\s*=|\\s+open))`, 'gi');
const FRONT_MATTER = /^---\n(?=[\w-]+:)([\s\S]*?)\n---\n/;

/** Markdown drops the cells past the header's count, so bars in code, and surplus ones, become text. */
function keepSurplusCells(row: string, columns: number): string {
  const escaped = row.replace(/`[^`]*`/g, (code) => code.replace(/(?<!\\)\|/g, '\\|')).trim();
  const cells = escaped.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
  return `|${[...cells.slice(0, columns - 1), cells.slice(columns - 1).join('\\|')].join('|')}|`;
}

const plain = new Marked();

function withWholeRows(token: Token): Token[] {
  if (token.type !== 'table') {
    return [token];
  }
  const [header, rule, ...rows] = token.raw.trimEnd().split('\n');
  const repaired = rows.map((row) => keepSurplusCells(row, token.header.length));
  return plain.lexer([header, rule, ...repaired].join('\n'));
}

const markdown = new Marked({
  breaks: true,
  hooks: { processAllTokens: (tokens) => tokens.flatMap(withWholeRows) },
  renderer: {
    html: ({ text }: Tokens.HTML | Tokens.Tag) => text.replace(PLACEHOLDER, '&lt;'),
    // One tilde means "about" or "to" (1~4), and only two strike text out.
    del(token: Tokens.Del) {
      return token.raw.startsWith('~~') ? false : `~${this.parser.parseInline(token.tokens)}~`;
    },
  },
});

function unwrapped(block: Block): Block[] {
  if (block.kind !== 'paragraph') {
    return [block];
  }
  const lines = unwrap(block.text.split('\n'));
  return block.list ? [{ ...block, text: lines.join('\n') }] : lines.map((text) => ({ ...block, text }));
}

export async function readMarkdown(
  file: string,
  text: string,
  options: { pictures: boolean },
): Promise<Document> {
  const html = markdown.parse(text.replace(FRONT_MATTER, '```\n$1\n```\n'), { async: false });
  const document = await readHtml(file, html, options);
  return { ...document, blocks: document.blocks.flatMap(unwrapped) };
}
