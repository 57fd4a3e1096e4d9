import { entriesOf } from './read-prompt.ts';

// The lengths, scores and shares here are the benchmark's workload: see docs/measurements.md.
const ROUND_SCORES = [
  [8, 7, 8, 8, 8, 8, 7, 4, 8, 4, 4, 4],
  [9, 8, 9, 9, 9, 9, 8, 4, 9, 4, 4, 4],
  [10, 9, 10, 9, 9, 10, 9, 5, 9, 5, 4, 4],
];
const ITEMS = [
  'happyPaths',
  'errorBranches',
  'boundaries',
  'stepOrder',
  'preconditions',
  'concreteSteps',
  'verifiable',
  'titles',
  'unambiguous',
  'permissions',
  'injection',
  'errorHandling',
];
/** Of every twenty cases: three in round 1, another one in round 2. */
const FLAGGED = [[0, 7, 14], [3], []];

const OBLIGING = /\b(shall|must|should)\b|^\(id |应|必须|需/i;

function subjectOf({ id, text }) {
  const stated = /save the (.+?) of at most (\d+) characters/.exec(text);
  return stated ? { field: stated[1], limit: Number(stated[2]) } : { field: `item of ${id}`, limit: 20 };
}

const VARIANTS = [
  {
    title: (field) => `A typical ${field} is saved for a signed-in customer`,
    data: () => 'Maple Court',
    result: (field) => `The ${field} is saved and appears unchanged after the page is reloaded.`,
    kind: { technique: 'scenario', type: 'Functional', priority: 'P1' },
  },
  {
    title: (field, limit) => `The ${field} is accepted at exactly ${limit} characters`,
    data: (limit) => `${limit} characters`,
    result: (field) => `The ${field} is saved in full, and no error is shown beside the field.`,
    kind: { technique: 'boundary', type: 'Boundary', priority: 'P2' },
  },
  {
    title: (field, limit) => `The ${field} is rejected at ${limit + 1} characters long`,
    data: (limit) => `${limit + 1} characters`,
    result: (field) => `An error is shown, and the ${field} that was stored before is unchanged.`,
    kind: { technique: 'boundary', type: 'Boundary', priority: 'P2' },
  },
  {
    title: (field) => `A signed-out visitor cannot save the ${field} at all`,
    data: () => 'Maple Court',
    result: (field) => `Saving is refused, and the ${field} that was stored before is unchanged.`,
    kind: { technique: 'role-action', type: 'Security', priority: 'P0' },
    signedOut: true,
  },
];

const STEP_KEYWORDS = {
  procedural: ['', '', '', ''],
  BDD: ['Given ', 'When ', 'And ', 'Then '],
  TDD: ['Arrange: ', 'Arrange: ', 'Act: ', 'Assert: '],
};

function caseFor(requirement, variant, obligations, style) {
  const { field, limit } = subjectOf(requirement);
  const data = variant.data(limit);
  const actions = [
    'Open the profile page from the customer menu',
    `Type the value into the ${field}`,
    'Press the Save button at the foot of the form',
    'Reload the page and read the value that it shows',
  ];
  const meets = obligations.filter(
    ({ text }) => text.startsWith(`${requirement.id},`) && text.includes(data),
  );
  return {
    req: [requirement.id],
    title: variant.title(field, limit),
    pre: `A customer with a stored profile exists and is signed ${variant.signedOut ? 'out of' : 'in to'} the shop.`,
    steps: actions.map((action, index) => ({
      do: STEP_KEYWORDS[style][index] + action,
      data: index === 1 ? data : '',
      expect: '',
    })),
    result: variant.result(field),
    assumes: [],
    meets: meets.map(({ id }) => id),
    ...variant.kind,
    auto: 'Yes',
    ...(style === 'BDD' && { examples: [] }),
  };
}

function cases(text) {
  const asked = /^Write the cases for: (.*)$/m.exec(text)[1];
  const style = /^Style: (\w+)/m.exec(text)[1];
  const obligations = entriesOf(text, 'obligations');
  const requirements = entriesOf(text, 'requirements').filter(({ id }) => asked.includes(`[${id}]`));
  return {
    cases: requirements.flatMap((requirement) =>
      VARIANTS.map((variant) => caseFor(requirement, variant, obligations, style)),
    ),
    skipped: [],
  };
}

function review(text) {
  const round = Math.min(Number(/^Give your review for round (\d+)/m.exec(text)[1]), ROUND_SCORES.length);
  const shown = [...entriesOf(text, 'cases'), ...entriesOf(text, 'unchanged')];
  const flagged = shown.filter(({ id }) =>
    FLAGGED[round - 1].includes((Number(id.replace(/\D/g, '')) - 1) % 20),
  );
  return {
    issues: flagged.map(({ id }) => ({
      target: id,
      also: [],
      item: 'verifiable',
      text: 'Say where on the page the tester is to see the outcome of this case.',
    })),
    notApplicable: [],
    scores: Object.fromEntries(ITEMS.map((item, index) => [item, ROUND_SCORES[round - 1][index]])),
  };
}

function revision(text) {
  const edits = entriesOf(text, 'cases').map(({ id, text: body }) => {
    const result = /^result: (.*)$/m.exec(body)[1];
    return { id, field: 'result', value: `In the form: ${result}` };
  });
  return { edits, steps: [], add: [], remove: [] };
}

/** The dearest answer that an update can get: every case is written out again, for the present wording. */
function adaptation(text) {
  const style = /^Style: (\w+)/m.exec(text)[1];
  const requirements = entriesOf(text, 'requirements');
  const turns = new Map();
  const patches = entriesOf(text, 'cases').map(({ id, text: body }) => {
    const cited = /\(([^()]*); P\d [^\n]*$/m.exec(body)[1].split(', ')[0];
    const turn = turns.get(cited) ?? 0;
    turns.set(cited, turn + 1);
    const requirement = requirements.find((candidate) => candidate.id === cited);
    return { id, ...caseFor(requirement, VARIANTS[turn % VARIANTS.length], [], style) };
  });
  return {
    edits: patches.flatMap(({ id, title, result }) => [
      { id, field: 'title', value: title },
      { id, field: 'result', value: `As reworded: ${result}` },
    ]),
    steps: patches.map(({ id, steps, examples }) => ({ id, steps, examples })),
    add: [],
    remove: [],
  };
}

/** Whatever is asked, one more case for the part's first requirement. */
function refinement(text) {
  const style = /^Style: (\w+)/m.exec(text)[1];
  const request = JSON.parse(/^Carry out this request for part \d+ of \d+: (.*)$/m.exec(text)[1]);
  const variant = {
    ...VARIANTS[0],
    title: (field) => `The ${field} meets the request to ${request}`,
    result: (field) => `The ${field} is saved, and the outcome of “${request}” is recorded.`,
    kind: {
      technique: 'scenario',
      type: /performance/i.test(request) ? 'Performance' : 'Functional',
      priority: 'P2',
    },
  };
  const add = entriesOf(text, 'requirements')
    .slice(0, 1)
    .map((requirement) => caseFor(requirement, variant, [], style));
  return { edits: [], steps: [], add, remove: [] };
}

function analysis(text) {
  const requirements = entriesOf(text, 'passages')
    .filter((passage) => OBLIGING.test(passage.text))
    .map(({ id, heading, text: words }) => ({
      ref: id,
      quote: '',
      feature: /save the (.+?) of at most/.exec(words)?.[1] ?? heading,
    }));
  const facts = { limits: [], inputs: [], decisions: [], permissions: [], transitions: [] };
  return { requirements, notTestable: [], ...facts, questions: [] };
}

function pictures(text) {
  return {
    pictures: entriesOf(text, 'pictures').map(({ id, text: place }) => ({
      number: Number(id),
      legible: true,
      statements: [{ id: '', text: `The system shall show the form that is pictured here (${place}).` }],
    })),
  };
}

const REPLIES = {
  pictures,
  analysis,
  cases,
  review,
  revision,
  adaptation,
  refinement,
  critique: () => ({ drop: [] }),
  repeats: () => ({ repeats: [] }),
  overview: () => ({
    summary:
      'Signed-in customers keep profile fields, each with its own length limit. The risk lies at those limits.',
    journeys: [],
    conflicts: [],
    overlaps: [],
  }),
  other: () => ({ ok: true }),
};

/** The scripted answer to one of the product's prompts, made from the request alone. */
export function scriptedReply({ kind, text }) {
  return REPLIES[kind](text);
}
