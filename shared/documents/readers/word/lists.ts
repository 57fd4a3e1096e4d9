import type { Element } from 'domhandler';
import { LIST_LEVELS, type List, type ListLevel } from './list-counter.ts';
import { child, children, descendants, flag, numberValue, value } from './xml.ts';

/** The lists that numbering.xml defines, by id. */
export function readLists(root: Element | undefined): Map<string, List> {
  const templates = children(root, 'w:abstractNum');
  const byId = new Map(templates.map((template) => [template.attribs['w:abstractNumId'], template]));
  const byStyle = new Map(templates.map((template) => [value(template, 'w:styleLink'), template]));

  return new Map(
    children(root, 'w:num').map((list) => {
      const named = byId.get(value(list, 'w:abstractNumId'));
      const listStyle = value(named, 'w:numStyleLink');
      const template = listStyle === undefined ? named : byStyle.get(listStyle);
      return [list.attribs['w:numId'] ?? '', readList(list, template)];
    }),
  );
}

function readList(list: Element, template: Element | undefined): List {
  const restarts = new Map<number, number>();
  const levels = Array.from({ length: LIST_LEVELS }, (_, depth) => {
    const atDepth = ({ attribs }: Element): boolean => Number(attribs['w:ilvl'] ?? 0) === depth;
    const override = children(list, 'w:lvlOverride').find(atDepth);
    const definition = child(override, 'w:lvl') ?? children(template, 'w:lvl').find(atDepth);
    const restart = numberValue(override, 'w:startOverride');
    if (restart !== undefined) restarts.set(depth, restart);
    return definition && readLevel(definition);
  });
  return { sequence: template?.attribs['w:abstractNumId'] ?? '', levels, restarts };
}

function readLevel(level: Element): ListLevel {
  // Zero-padded formats are wrapped in mc:AlternateContent, the exact one first.
  const format = descendants(level, 'w:numFmt')[0]?.attribs;
  return {
    start: numberValue(level, 'w:start') ?? 0,
    format: format?.['w:format'] ?? format?.['w:val'] ?? 'decimal',
    pattern: value(level, 'w:lvlText') ?? '',
    legal: flag(level, 'w:isLgl'),
    restartAbove: numberValue(level, 'w:lvlRestart'),
    style: value(level, 'w:pStyle'),
  };
}
