import { parse } from 'yaml';
import type { Block, Document } from '../../../domain/document.ts';
import { failureOf, InputError } from '../../../domain/errors.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Field } from '../../../domain/section.ts';
import { asList, asNode, asText, type Node, References } from './references.ts';
import { fieldNames, MAX_FIELDS, schemaFields } from './schema-fields.ts';

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'];
/** Every operation may share one anchor. The library's default of 100 would refuse such a file. */
const MAX_ALIASES = 10_000;

interface Operation {
  /** "POST /orders". */
  route: string;
  group: string;
  node: Node;
  /** Those of its path first, so that its own replace them. */
  parameters: unknown[];
}

function parseDescription(file: string, text: string): Node {
  try {
    return asNode(
      /^\s*(\{|\/\/)/.test(text)
        ? JSON.parse(text)
        : parse(text, { merge: true, uniqueKeys: false, maxAliasCount: MAX_ALIASES, logLevel: 'error' }),
    );
  } catch (cause) {
    const [reason] = failureOf(cause).message.split('\n');
    throw new InputError(`${file} is an OpenAPI description that cannot be parsed: ${reason}`, { cause });
  }
}

function operationsOf(root: Node, references: References): Operation[] {
  const paths = [...Object.entries(asNode(root.paths)), ...Object.entries(asNode(root.webhooks))];
  return paths.flatMap(([path, value]) => {
    const item = references.follow(value).node;
    const methods = Object.keys(item).filter((key) => METHODS.includes(key.toLowerCase()));
    return methods.map((method) => {
      const node = asNode(item[method]);
      return {
        route: `${method.toUpperCase()} ${path}`,
        group: asText(asList(node.tags)[0]) || (path.split('/').find(Boolean) ?? path),
        node,
        parameters: [...asList(item.parameters), ...asList(node.parameters)],
      };
    });
  });
}

/** The schema of a body, a response or a parameter, in Swagger 2 or OpenAPI 3. */
function schemaOf(holder: Node): unknown {
  const content = Object.entries(asNode(holder.content));
  const [, media] = content.find(([type]) => type.includes('json')) ?? content[0] ?? [];
  return holder.schema ?? asNode(media).schema;
}

function parameterName(parameter: Node): string {
  const name = asText(parameter.name);
  if (parameter.in === 'body') {
    return 'body';
  }
  return parameter.in === 'formData' ? `body field ${name}` : `${asText(parameter.in)} parameter ${name}`;
}

function inputFields({ node, parameters }: Operation, references: References): Field[] {
  const body = node.requestBody ? [{ ...references.follow(node.requestBody).node, in: 'body' }] : [];
  const inputs: Node[] = [...parameters.map((parameter) => references.follow(parameter).node), ...body];
  const byName = new Map(inputs.filter((input) => input.in).map((input) => [parameterName(input), input]));
  return [...byName].flatMap(([name, input]) => {
    const { description, example } = input;
    const schema = {
      ...asNode(schemaOf(input) ?? input),
      ...(description ? { description } : {}),
      ...(example === undefined ? {} : { example }),
    };
    return schemaFields(
      { name, schema, required: input.required === true || input.in === 'path' },
      references,
    );
  });
}

function responseFields({ node }: Operation, references: References): Field[] {
  return Object.entries(asNode(node.responses)).map(([status, value]) => {
    const response = references.follow(value).node;
    const names = status.startsWith('2') ? fieldNames(schemaOf(response), references).slice(0, 30) : [];
    const holds = names.length > 0 ? ` (fields: ${names.join(', ')})` : '';
    return { name: `Response ${status}`, value: `${asText(response.description) || status}${holds}` };
  });
}

/** Empty for a public operation, and for one where signing in is optional. */
function securityOf({ node }: Operation, root: Node): string {
  const choices = asList(node.security ?? root.security).map((choice) =>
    Object.keys(asNode(choice)).join(' and '),
  );
  return choices.includes('') ? '' : choices.join(' or ');
}

function paragraphs(text: unknown): Block[] {
  return asText(text)
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph) => ({ kind: 'paragraph', text: paragraph }));
}

/** Each operation becomes one requirement, with its inputs' constraints and its responses. */
export function readOpenApi(file: string, text: string): Document {
  const root = parseDescription(file, text);
  const references = new References(root);
  const warnings: string[] = [];
  const operationTable = (operation: Operation): Block => {
    const { node, route } = operation;
    const inputs = inputFields(operation, references);
    if (inputs.length > MAX_FIELDS) {
      warnings.push(`${file}: only the first ${MAX_FIELDS} input fields of ${route} were read.`);
    }
    const statement = [...new Set([asText(node.summary), asText(node.description)])]
      .filter(Boolean)
      .join('\n');
    const fields = [
      { name: 'Operation', value: route },
      { name: 'Description', value: statement || route },
      { name: 'Security', value: securityOf(operation, root) },
      ...inputs.slice(0, MAX_FIELDS),
      ...responseFields(operation, references),
    ];
    const rows = fields.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    return { kind: 'table', label: asText(node.operationId) || route, rows };
  };

  const info = asNode(root.info);
  const tags = new Map(
    asList(root.tags)
      .map(asNode)
      .map(({ name, description }) => [name, description]),
  );
  const groups = [...groupBy(operationsOf(root, references), ({ group }) => group)];
  const blocks = groups.flatMap(([group, operations]): Block[] => [
    { kind: 'heading', level: 2, text: group },
    ...paragraphs(tags.get(group)),
    ...operations.map(operationTable),
  ]);
  if (blocks.length === 0) {
    throw new InputError(
      `${file} describes no operation of its own. If it refers to other files, bundle them into one.`,
    );
  }
  for (const reference of references.unfollowed) {
    warnings.push(
      `${file}: "${reference}" is not in the file, so what it defines was not read. Bundle it into the file.`,
    );
  }
  const title: Block = { kind: 'heading', level: 1, text: asText(info.title) || file };
  return { file, blocks: [title, ...paragraphs(info.description), ...blocks], warnings };
}
