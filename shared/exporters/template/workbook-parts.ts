import { posix } from 'node:path';
import type { Document, Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import JSZip from 'jszip';
import { elementsAt } from '../text/xml.ts';

const XML = { xmlMode: true, encodeEntities: 'utf8' } as const;
export const WORKBOOK = 'xl/workbook.xml';

export function parseXml(xml: string): Document {
  return parseDocument(xml, XML);
}

export function toXml(nodes: Document | Element[]): string {
  return DomUtils.getOuterHTML(nodes, XML);
}

/**
 * The XML files inside a workbook. A template is changed part by part, because a spreadsheet library writes back
 * only what it understands, and would drop a team's charts, shapes and newer formatting.
 */
export class WorkbookParts {
  private constructor(private readonly zip: JSZip) {}

  static async open(bytes: Uint8Array): Promise<WorkbookParts> {
    return new WorkbookParts(await JSZip.loadAsync(bytes));
  }

  matching(pattern: RegExp): string[] {
    return this.zip.file(pattern).map(({ name }) => name);
  }

  async read(path: string): Promise<string> {
    return (await this.zip.file(path)?.async('string')) ?? '';
  }

  async change(path: string, change: (xml: string) => string): Promise<void> {
    const xml = await this.read(path);
    const changed = change(xml);
    if (changed !== xml) {
      this.zip.file(path, changed, { createFolders: false });
    }
  }

  /** The paths of the parts that a part refers to, by the id of the reference. */
  async related(path: string): Promise<Map<string | undefined, string>> {
    const { dir, base } = posix.parse(path);
    const links = elementsAt(parseXml(await this.read(`${dir}/_rels/${base}.rels`)), '*', 'Relationship');
    return new Map(
      links.map(({ attribs }) => [attribs.Id, posix.resolve('/', dir, attribs.Target ?? '').slice(1)]),
    );
  }

  async sheetPath(name: string): Promise<string> {
    const sheets = elementsAt(parseXml(await this.read(WORKBOOK)), 'workbook', 'sheets', 'sheet');
    const id = sheets.find(({ attribs }) => attribs.name === name)?.attribs['r:id'];
    return (await this.related(WORKBOOK)).get(id) ?? '';
  }

  /** As an ordinary workbook, whose formulas are worked out afresh when it is opened. */
  async save(): Promise<Uint8Array> {
    const withoutChain = (xml: string): string =>
      xml.replace(/<(Override|Relationship)\b[^>]*calcChain[^>]*>/g, '');
    this.zip.remove('xl/calcChain.xml');
    await this.change('xl/_rels/workbook.xml.rels', withoutChain);
    await this.change('[Content_Types].xml', (xml) =>
      withoutChain(xml).replace('spreadsheetml.template.main', 'spreadsheetml.sheet.main'),
    );
    await this.change(WORKBOOK, (xml) => xml.replace(/<calcPr\b[^>]*\/>/, '<calcPr fullCalcOnLoad="1"/>'));
    for (const path of this.matching(/^xl\/worksheets\/[^/]+$/)) {
      await this.change(path, (xml) => xml.replace(/(<\/f>|<f\b[^>]*\/>)<v>[^<]*<\/v>/g, '$1'));
    }
    return this.zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' });
  }
}
