import { parseDocument } from 'htmlparser2';
import { InputError } from '../../domain/errors.ts';
import { elementsAt } from '../../exporters/text/xml.ts';
import type { NewLibraryCase } from '../library-case.ts';
import { toLibraryCase } from './found-case.ts';
import { readTestlinkXml } from './testlink-xml.ts';
import { readTestrailXml } from './testrail-xml.ts';

const READERS_BY_ROOT = new Map([
  ['suite', readTestrailXml],
  ['sections', readTestrailXml],
  ['testsuite', readTestlinkXml],
  ['testcases', readTestlinkXml],
]);

export function readXml(file: string, text: string): NewLibraryCase[] {
  const [root] = elementsAt(parseDocument(text, { xmlMode: true }), '*');
  const read = root && READERS_BY_ROOT.get(root.name);
  if (!read) {
    throw new InputError(`${file} is XML, but neither a TestRail nor a TestLink export.`);
  }
  // The parser forgives a missing end, which would import half a file as if it were whole.
  if (text.lastIndexOf(`</${root.name}`) < text.lastIndexOf('</')) {
    throw new InputError(`${file} is cut off before its closing </${root.name}>. Export it again.`);
  }
  return read(root).map(toLibraryCase);
}
