import fc from 'fast-check';

const PIECES = [
  ...[
    '=SUM(A1)',
    '+1',
    '-2',
    '@cmd',
    "'",
    "'=x",
    '"',
    '""',
    ',',
    ';',
    '|',
    '\\',
    '\\n',
    '\t',
    '\n',
    '\n\n',
    ' ',
    '  ',
  ],
  ...[
    '<b>',
    '</p>',
    '<br>',
    '&amp;',
    '&',
    ']]>',
    '<![CDATA[',
    '**',
    '_x000D_',
    '`',
    '# ',
    '- ',
    '• ',
    '· ',
    '[1]',
    '"""',
  ],
  ...[
    '\n2. ',
    '1. ',
    '3、',
    '\nData: ',
    '\nExpected: ',
    'Case ID: ',
    '\n预期结果：',
    'Examples:',
    'Feature:',
    '#### ',
  ],
  ...['word', 'Given ', '登录', '😀', 'é', '../', ' > ', '007', '1e5', '10:30'],
];
const INVISIBLE = ['\0', '\x07', '\r', '\r\n', '\u00a0', '\u200b', '\u2028', '\ufffe', '\ud800'];

const joined = (pieces, minLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength: 5 }).map((parts) => parts.join(''));

const prose = joined(PIECES, 1)
  .map((text) => text.trim())
  .filter(Boolean);
const value = joined([...PIECES, ...INVISIBLE], 0);
const step = fc.record({ action: prose, data: value, expected: prose }, { requiredKeys: ['action'] });

/** Cases whose every text is made of what some format takes for syntax. Data also holds what cannot be seen. */
export const awkwardCases = fc.array(
  fc.record(
    {
      module: prose,
      feature: prose,
      title: prose,
      preconditions: fc.oneof(fc.constant(''), prose),
      steps: fc.array(step, { minLength: 1, maxLength: 3 }),
      expectedResult: prose,
      assumptions: fc.array(prose, { maxLength: 2 }),
      examples: fc.array(fc.tuple(value, value), { minLength: 2, maxLength: 3 }),
    },
    {
      requiredKeys: ['module', 'feature', 'title', 'preconditions', 'steps', 'expectedResult', 'assumptions'],
    },
  ),
  { minLength: 1, maxLength: 12, size: 'max' },
);

export const language = fc.constantFrom('en', 'zh');

/** Set SEED and RUNS to search further than the tests do. */
export const SEARCH = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 8) };
