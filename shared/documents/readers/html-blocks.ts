import { DomUtils, parseDocument } from 'htmlparser2';
import type { Block, ParagraphBlock, PictureBlock } from '../../domain/document.ts';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: unknown }>;
type List = ParagraphBlock['list'];

export interface ImageTag {
  kind: 'image';
  source: string;
  text: string;
}

type HtmlBlock = Exclude<Block, PictureBlock> | ImageTag;

/** Not the document's content. Struck-out text is withdrawn, like a tracked deletion. */
const UNSEEN = new Set('head title script style template noscript nav del s strike'.split(' '));
const BREAKING = new Set(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form header hr li main p section summary'.split(
    ' ',
  ),
);
/** HTML's own bound on colspan. */
const MAX_SPAN = 1000;

function childElements({ children }: Element, names: string[]): Element[] {
  return children.filter(DomUtils.isTag).filter(({ name }) => names.includes(name));
}

function markerOf(type: string | undefined, number: number): string {
  const letter = String.fromCharCode(96 + number);
  if (number > 26 || type?.toLowerCase() !== 'a') {
    return `${number}.`;
  }
  return `${type === 'A' ? letter.toUpperCase() : letter}.`;
}

function linesOf(block: HtmlBlock): string[] {
  if (block.kind === 'table') {
    return block.rows.map((row) => row.join(' | '));
  }
  if (block.kind === 'paragraph' && block.list) {
    return [`${block.list.marker ?? '-'} ${block.text}`];
  }
  return block.kind === 'image' ? [] : [block.text];
}

function spanOf(value: string | undefined): number {
  return Math.min(Math.max(Number(value) || 1, 1), MAX_SPAN);
}

/** Collects blocks in reading order. Inline text gathers until a block element ends its paragraph. */
class Collector {
  readonly blocks: HtmlBlock[] = [];
  private text = '';
  private images: ImageTag[] = [];
  private list: List;
  private depth = -1;

  collect(nodes: Node[]): HtmlBlock[] {
    this.visitAll(nodes);
    this.endParagraph();
    return this.blocks;
  }

  private visitAll(nodes: Node[]): void {
    for (const node of nodes) {
      if (DomUtils.isText(node)) {
        this.text += node.data.replace(/\s+/g, ' ');
      } else if (DomUtils.isTag(node) && !UNSEEN.has(node.name)) {
        this.visit(node);
      }
    }
  }

  private visit(element: Element): void {
    const { name, attribs, children } = element;
    if (name === 'br') {
      this.text += '\n';
    } else if (name === 'img' || name === 'svg') {
      this.images.push({
        kind: 'image',
        source: attribs.src ?? name,
        text: attribs.alt ?? attribs.title ?? '',
      });
    } else if (name === 'sup' && /\d$/.test(this.text.slice(-1))) {
      // Otherwise ten to the sixth would read as 106.
      this.text += `^${DomUtils.textContent(element)}`;
    } else if (BREAKING.has(name) || /^(h[1-6]|[ou]l|table|pre)$/.test(name)) {
      this.visitBlock(element);
    } else {
      this.visitAll(children);
    }
  }

  private visitBlock(element: Element): void {
    const { name, children } = element;
    if (name === 'dd' && this.text.trim() !== '') {
      this.text = `${this.text.trim().replace(/:$/, '')}: `;
    } else {
      this.endParagraph();
    }
    if (name === 'ol' || name === 'ul') {
      this.visitList(element);
    } else if (name === 'table') {
      this.visitTable(element);
    } else if (name === 'pre') {
      this.blocks.push({ kind: 'code', text: DomUtils.textContent(element).trimEnd() });
    } else if (/^h\d$/.test(name)) {
      const text = this.textOf(element)
        .replace(/\s+/g, ' ')
        .replace(/ ?[¶#]$/, '');
      this.blocks.push({ kind: 'heading', level: Number(name.slice(1)), text });
    } else {
      this.visitAll(children);
    }
    // A term waits for its definition.
    if (name !== 'dt') {
      this.endParagraph();
    }
  }

  private visitList({ name, attribs, children }: Element): void {
    let number = Number(attribs.start ?? 1) - 1;
    this.depth += 1;
    for (const child of children) {
      if (DomUtils.isTag(child) && child.name === 'li') {
        number = Number(child.attribs.value) || number + 1;
        this.list = { depth: this.depth, marker: name === 'ol' ? markerOf(attribs.type, number) : undefined };
      }
      this.visitAll([child]);
    }
    this.list = undefined;
    this.depth -= 1;
  }

  /** A merged cell's text is repeated in each place that it covers, so that every row is whole. */
  private visitTable(table: Element): void {
    this.visitAll(childElements(table, ['caption']));
    const lines = childElements(table, ['thead', 'tbody', 'tfoot', 'tr']).flatMap((part) =>
      part.name === 'tr' ? [part] : childElements(part, ['tr']),
    );
    const cells = lines.map((line) => childElements(line, ['td', 'th']));
    const laysOutPage = cells
      .flat()
      .some((cell) => DomUtils.existsOne(({ name }) => /^h[1-3]$/.test(name), cell.children));
    if (laysOutPage) {
      this.blocks.push(...cells.flat().flatMap((cell) => htmlBlocksOf(cell.children)));
      return;
    }
    const rows: string[][] = lines.map(() => []);
    for (const [index, row] of cells.entries()) {
      this.placeCells(row, rows, index);
    }
    this.blocks.push({ kind: 'table', rows: rows.map((row) => Array.from(row, (cell) => cell ?? '')) });
  }

  private placeCells(cells: Element[], rows: string[][], index: number): void {
    let column = 0;
    for (const cell of cells) {
      while (rows[index]?.[column] !== undefined) {
        column += 1;
      }
      const text = this.textOf(cell);
      const end = column + spanOf(cell.attribs.colspan);
      for (const row of rows.slice(index, index + spanOf(cell.attribs.rowspan))) {
        row.length = Math.max(row.length, end);
        row.fill(text, column, end);
      }
    }
  }

  /** An element's text as lines. Its pictures follow the block that holds it. */
  private textOf({ children }: Element): string {
    const blocks = htmlBlocksOf(children);
    this.images.push(...blocks.filter((block) => block.kind === 'image'));
    return blocks.flatMap(linesOf).join('\n');
  }

  private endParagraph(): void {
    const text = this.text
      .replace(/ +/g, ' ')
      .replace(/ ?\n ?/g, '\n')
      .trim();
    if (text !== '') {
      // An item's further paragraphs belong under it.
      const list = this.list ?? (this.depth >= 0 ? { depth: this.depth + 1 } : undefined);
      this.blocks.push({ kind: 'paragraph', text, list });
      this.list = undefined;
    }
    this.blocks.push(...this.images);
    this.text = '';
    this.images = [];
  }
}

function htmlBlocksOf(nodes: Node[]): HtmlBlock[] {
  return new Collector().collect(nodes);
}

/** The headings, paragraphs, lists, tables and images of a page or a fragment. */
export function htmlToBlocks(html: string): HtmlBlock[] {
  return htmlBlocksOf(parseDocument(html).children);
}
