import type { Element } from 'domhandler';
import { child, children, textOf } from './xml.ts';

/** An equation written on one line: (a+b)/2, x^2. */
export function equationText(node: Element): string {
  const operand = (name: string): string => {
    const part = child(node, name);
    const text = part ? equationText(part) : '';
    return /^[\p{L}\d.]*$/u.test(text) ? text : `(${text})`;
  };
  const script = (sign: string, name: string): string => (operand(name) ? sign + operand(name) : '');
  const sign = (properties: string, name: string): string | undefined =>
    child(node, properties, name)?.attribs['m:val'];

  switch (node.name) {
    case 'm:t':
      return textOf(node);
    case 'w:del':
      return '';
    case 'm:f':
      return `${operand('m:num')}/${operand('m:den')}`;
    case 'm:sSup':
    case 'm:sSub':
    case 'm:sSubSup':
      return operand('m:e') + script('_', 'm:sub') + script('^', 'm:sup');
    case 'm:nary':
      return `${sign('m:naryPr', 'm:chr') ?? '∫'}${script('_', 'm:sub')}${script('^', 'm:sup')} ${operand('m:e')}`;
    case 'm:rad':
      return `${operand('m:deg')}√${operand('m:e')}`;
    case 'm:d':
      return `${sign('m:dPr', 'm:begChr') ?? '('}${children(node, 'm:e').map(equationText).join(', ')}${sign('m:dPr', 'm:endChr') ?? ')'}`;
    default:
      return children(node).map(equationText).join('');
  }
}
