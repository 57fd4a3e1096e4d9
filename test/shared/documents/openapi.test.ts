import { stringify } from 'yaml';
import { readFiles } from '../../support/specification.ts';

const body = (schema) => ({ required: true, content: { 'application/json': { schema } } });
const described = (operation, rest = {}) => ({
  openapi: '3.0.3',
  info: { title: 'Shop' },
  paths: { '/orders': { post: operation } },
  ...rest,
});

async function operationIn(content, name = 'api.yaml') {
  const { passages, warnings } = await readFiles({ [name]: content });
  const [{ label, text, fields }] = passages;
  return {
    label,
    text,
    warnings,
    fields: Object.fromEntries(fields.map(({ name, value }) => [name, value])),
  };
}

const ORDER = { $ref: '#/components/schemas/Order' };
const SHOP = described(
  {
    operationId: 'placeOrder',
    summary: 'Place an order',
    parameters: [
      { name: 'count', in: 'query', schema: { type: 'integer', minimum: 0, exclusiveMinimum: true } },
    ],
    requestBody: body(ORDER),
    responses: { 201: { description: 'Placed' }, 409: { description: 'Sold out' } },
  },
  {
    security: [{ token: [] }],
    components: {
      schemas: {
        Order: {
          allOf: [{ required: ['description'] }],
          properties: {
            id: { type: 'string', readOnly: true },
            description: { type: 'string', maxLength: 200 },
            parent: ORDER,
          },
        },
      },
    },
  },
);

test.each([
  ['api.yaml', stringify(SHOP)],
  ['api.json', JSON.stringify(SHOP)],
  ['api.txt', stringify(SHOP)],
  ['pasted.md', `\`\`\`yaml\n${stringify(SHOP)}\`\`\`\n`],
])('an operation in %s is one requirement with its constraints and responses', async (name, content) => {
  expect(await operationIn(content, name)).toEqual({
    label: 'placeOrder',
    text: 'Place an order',
    warnings: [],
    fields: {
      Operation: 'POST /orders',
      Security: 'token',
      'query parameter count': 'integer; optional; greater than 0',
      body: 'object; required',
      'body field description': 'string; required; maximum length 200 characters',
      'body field parent': 'any; optional',
      'Response 201': 'Placed',
      'Response 409': 'Sold out',
    },
  });
});

test('Swagger 2 is read, and an operation with no id is named by its route', async () => {
  const parameters = [{ name: 'size', in: 'formData', required: true, type: 'string', enum: ['S', 'M'] }];
  const { paths } = described({ parameters });
  expect(await operationIn(stringify({ swagger: '2.0', paths }))).toMatchObject({
    label: 'POST /orders',
    fields: { 'body field size': 'string; required; one of: S, M' },
  });
});

test.each(['other.yaml#/Order', 'http://127.0.0.1:9/order.json'])(
  '%s is reported, not read',
  async ($ref) => {
    const { warnings } = await operationIn(stringify(described({ requestBody: body({ $ref }) })));
    expect(warnings).toEqual([expect.stringContaining(`"${$ref}" is not in the file`)]);
  },
);

test('hundreds of operations may share an anchor', async () => {
  const responses = { 400: { description: 'Bad' } };
  const paths = Object.fromEntries(
    Array.from({ length: 200 }, (_, at) => [`/a/${at}`, { get: { responses } }]),
  );
  const { passages } = await readFiles({ 'api.yaml': stringify({ openapi: '3.1.0', paths }) });
  expect(passages).toHaveLength(200);
});

test.each([
  [149, []],
  [150, [expect.stringMatching(/only the first 150 input fields of POST \/orders/)]],
])('a body of %i fields', async (length, expected) => {
  const properties = Object.fromEntries(Array.from({ length }, (_, at) => [`f${at}`, { type: 'string' }]));
  const { warnings } = await operationIn(stringify(described({ requestBody: body({ properties }) })));
  expect(warnings).toEqual(expected);
});
