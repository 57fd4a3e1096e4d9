import { type Document, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { elementsAt } from '../text/xml.ts';
import { parseXml, toXml } from './workbook-parts.ts';

const USUAL_FONT_SIZE = 11;
/** Excel's built-in text format, under which an edited cell becomes neither a formula nor a date. */
const TEXT_FORMAT = { numFmtId: '49', applyNumberFormat: '1' };

/** Adds to a workbook's styles a twin of each that we write in, which differs only in wrapping its text. */
export class WrappingStyles {
  private readonly document: Document;
  private readonly list: Element | undefined;
  private readonly styles: Element[];
  private readonly fonts: Element[];
  private readonly twins = new Map<string, string>();

  constructor(xml: string) {
    this.document = parseXml(xml);
    [this.list] = elementsAt(this.document, 'styleSheet', 'cellXfs');
    this.styles = elementsAt(this.document, 'styleSheet', 'cellXfs', 'xf');
    this.fonts = elementsAt(this.document, 'styleSheet', 'fonts', 'font');
  }

  twinOf(style: string): string {
    const twin = this.twins.get(style) ?? this.addTwin(style);
    this.twins.set(style, twin);
    return twin;
  }

  fontSize(style: string): number {
    const font = this.fonts[Number(this.styles[Number(style)]?.attribs.fontId)];
    return Number(font && elementsAt(font, 'sz')[0]?.attribs.val) || USUAL_FONT_SIZE;
  }

  toXml(): string {
    return toXml(this.document);
  }

  private addTwin(style: string): string {
    const twin = this.styles[Number(style)]?.cloneNode(true);
    if (!twin || !this.list) {
      return style;
    }
    const [own] = elementsAt(twin, 'alignment');
    const alignment = new Element('alignment', { vertical: 'top', ...own?.attribs, wrapText: '1' });
    twin.children = [alignment, ...twin.children.filter((child) => child !== own)];
    Object.assign(twin.attribs, TEXT_FORMAT, { applyAlignment: '1' });
    DomUtils.appendChild(this.list, twin);
    this.list.attribs.count = String(this.styles.push(twin));
    return String(this.styles.length - 1);
  }
}
