import { unescape as decodeStep } from 'node:querystring';

export type Node = Record<string, unknown>;

export function asNode(value: unknown): Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
}

/** Follows `$ref` within one description. It never opens a file or a URL. */
export class References {
  /** Those that lead outside the file, or nowhere. */
  readonly unfollowed = new Set<string>();
  private readonly root: Node;

  constructor(root: Node) {
    this.root = root;
  }

  /** What a value stands for, with the keys written beside its `$ref`, and the references on the way there. */
  follow(value: unknown): { node: Node; via: string[] } {
    let node = asNode(value);
    const via: string[] = [];
    while (typeof node.$ref === 'string' && !via.includes(node.$ref)) {
      const { $ref, ...beside } = node;
      via.push($ref);
      node = { ...asNode(this.target($ref)), ...beside };
    }
    return { node, via };
  }

  private target(reference: string): unknown {
    let found: unknown = reference.startsWith('#/') ? this.root : undefined;
    for (const step of reference.split('/').slice(1)) {
      const key = decodeStep(step).replaceAll('~1', '/').replaceAll('~0', '~');
      found = typeof found === 'object' && found !== null ? Reflect.get(found, key) : undefined;
    }
    if (found === undefined) {
      this.unfollowed.add(reference);
    }
    return found;
  }
}
