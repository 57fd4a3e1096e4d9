import type { Field } from '../../../domain/section.ts';
import { asList, asNode, asText, type Node, type References } from './references.ts';

/** Schemas that refer to one another expand without end, and no tester covers more in one operation. */
export const MAX_FIELDS = 150;
const MAX_DEPTH = 6;

const WORDING: Record<string, (value: string) => string> = {
  format: (value) => `format ${value}`,
  minimum: (value) => `minimum ${value}`,
  maximum: (value) => `maximum ${value}`,
  exclusiveMinimum: (value) => `greater than ${value}`,
  exclusiveMaximum: (value) => `less than ${value}`,
  multipleOf: (value) => `multiple of ${value}`,
  minLength: (value) => `minimum length ${value} characters`,
  maxLength: (value) => `maximum length ${value} characters`,
  minItems: (value) => `at least ${value} items`,
  maxItems: (value) => `at most ${value} items`,
  uniqueItems: (value) => (value === 'true' ? 'unique items' : ''),
  enum: (value) => `one of: ${value}`,
  const: (value) => `one of: ${value}`,
  pattern: (value) => `pattern ${value}`,
  nullable: (value) => (value === 'true' ? 'nullable' : ''),
  default: (value) => `default ${value}`,
  example: (value) => `example ${value}`,
  description: (value) => `description: ${value.replace(/\s+/g, ' ')}`,
};

/** Before OpenAPI 3.1, `exclusiveMinimum` is a flag on `minimum`. */
function withExclusiveBounds(schema: Node): Node {
  const bounds = { ...schema };
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
    if (typeof schema[flag] === 'boolean') {
      bounds[flag] = schema[flag] ? schema[bound] : undefined;
      bounds[bound] = schema[flag] ? undefined : schema[bound];
    }
  }
  return bounds;
}

function describe(schema: Node, required: boolean): string {
  const facts = withExclusiveBounds(schema);
  const constraints = Object.entries(WORDING).map(([keyword, word]) => {
    const value = [facts[keyword]].flat().map(asText).filter(Boolean).join(', ');
    return value && word(value);
  });
  const type = [schema.type].flat().map(asText).join(' or ') || (schema.properties ? 'object' : 'any');
  return [type, required ? 'required' : 'optional', ...constraints].filter(Boolean).join('; ');
}

interface Slot {
  name: string;
  schema: unknown;
  required: boolean;
  /** The references already open above it, so that a cycle ends. */
  above: string[];
  depth: number;
}

/** A schema with its `allOf` parts folded in. Of alternatives, the fields are kept but not as required. */
function flatten(value: unknown, references: References, open: Set<string>, depth = 0): Node {
  const { node, via } = references.follow(value);
  if (via.some((reference) => open.has(reference)) || depth > MAX_DEPTH) {
    return { type: node.type };
  }
  for (const reference of via) {
    open.add(reference);
  }
  const inner = (part: unknown): Node => flatten(part, references, open, depth + 1);
  const alternatives = [...asList(node.oneOf), ...asList(node.anyOf)]
    .map(inner)
    .filter(({ type }) => type !== 'null');
  const optional = alternatives.map(({ type, properties }) => ({ type, properties }));
  const parts: Node[] = [
    ...(alternatives.length === 1 ? alternatives : optional),
    ...asList(node.allOf).map(inner),
    node,
  ];
  const properties = Object.assign({}, ...parts.map((part) => asNode(part.properties)));
  const types = [...new Set(parts.flatMap(({ type }) => type ?? []))];
  return {
    ...Object.assign({}, ...parts),
    type: types,
    required: parts.flatMap(({ required }) => asList(required)),
    properties: Object.keys(properties).length > 0 ? properties : undefined,
  };
}

function slotsInside(slot: Slot, schema: Node, above: string[]): Slot[] {
  const inside = { above, depth: slot.depth + 1 };
  const required = asList(schema.required);
  const prefix = slot.name === 'body' ? 'body field ' : `${slot.name}.`;
  const properties = Object.entries(asNode(schema.properties)).map(([name, property]) => ({
    ...inside,
    name: prefix + name,
    schema: property,
    required: required.includes(name),
  }));
  const name = slot.name === 'body' ? 'body field []' : `${slot.name}[]`;
  return schema.items
    ? [...properties, { ...inside, name, schema: schema.items, required: false }]
    : properties;
}

/** A parameter or a body, and each field inside it, with its constraints in words. Outer fields come first. */
export function schemaFields(
  root: Pick<Slot, 'name' | 'schema' | 'required'>,
  references: References,
): Field[] {
  const slots: Slot[] = [{ ...root, above: [], depth: 0 }];
  const fields: Field[] = [];
  for (const slot of slots) {
    const open = new Set(slot.above);
    const schema = flatten(slot.schema, references, open);
    // A client never sends a read-only field.
    if (schema.readOnly !== true) {
      fields.push({ name: slot.name, value: describe(schema, slot.required) });
      slots.push(...(slot.depth < MAX_DEPTH ? slotsInside(slot, schema, [...open]) : []));
    }
    if (fields.length > MAX_FIELDS) {
      break;
    }
  }
  return fields;
}

/** The names of the fields that a response holds. */
export function fieldNames(schema: unknown, references: References): string[] {
  const flat = flatten(schema, references, new Set());
  const holder = flat.items ? flatten(flat.items, references, new Set()) : flat;
  return Object.keys(asNode(holder.properties));
}
