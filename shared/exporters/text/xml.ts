import { type Element, isTag, type ParentNode } from 'domhandler';
import { DomUtils } from 'htmlparser2';

/** The elements at the end of a path of names below `parent`. */
export function elementsAt(parent: ParentNode, ...path: string[]): Element[] {
  const [name, ...rest] = path;
  const found = parent.children.filter(isTag).filter((child) => name === '*' || child.name === name);
  return rest.length === 0 ? found : found.flatMap((child) => elementsAt(child, ...rest));
}

export function textAt(parent: ParentNode, ...path: string[]): string {
  return DomUtils.textContent(elementsAt(parent, ...path)).trim();
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
