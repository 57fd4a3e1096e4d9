import { z } from 'zod';
import { decodeText } from '../documents/decode-text.ts';
import { failureOf, InputError } from '../domain/errors.ts';
import { questionSchema } from '../domain/requirement.ts';
import { settleSuite } from '../domain/settle-suite.ts';
import { FORMAT_VERSION, type Suite, suiteSchema } from '../domain/suite.ts';
import { CASE_STATUSES, caseId, PRIORITIES, type TestCase, testCaseSchema } from '../domain/test-case.ts';
import { BLANK_CASE } from './apply-edits.ts';

const PROBLEMS_SHOWN = 5;
/** The ids that engines give their drafts, which a case's would be confused with. */
const DRAFT_ID = /^C\d+$/;

function inAnyLetterCase<T extends string>(choices: readonly [T, ...T[]]): z.ZodType<T> {
  const spell = (typed: unknown): unknown =>
    choices.find((choice) => choice.toLowerCase() === String(typed).trim().toLowerCase()) ?? typed;
  return z.preprocess(spell, z.enum(choices));
}

/** A test value is often typed as a bare number, and an empty one as null. */
const typedValueSchema = z.preprocess(
  (typed) => (typeof typed === 'number' ? String(typed) : (typed ?? undefined)),
  z.string().optional(),
);

const typedStepSchema = z.preprocess(
  (typed) => (typeof typed === 'string' ? { action: typed } : typed),
  z.object({ action: z.string(), data: typedValueSchema.optional(), expected: typedValueSchema.optional() }),
);

/** A case that is typed into the file needs only a title. */
const typedCaseSchema = z.preprocess(
  (typed) =>
    typeof typed === 'object' ? { ...BLANK_CASE, id: '', module: '', feature: '', ...typed } : typed,
  testCaseSchema.extend({
    steps: z.array(typedStepSchema),
    priority: inAnyLetterCase(PRIORITIES),
    status: inAnyLetterCase(CASE_STATUSES).default('draft'),
  }),
);

/** A question needs only its text. */
const typedQuestionSchema = questionSchema.extend({
  kind: questionSchema.shape.kind.default('ambiguous'),
  requirementIds: z.array(z.string()).default([]),
  quote: z.string().default(''),
});

const fileSchema = suiteSchema.omit({ summary: true, testPoints: true, account: true }).extend({
  // It becomes part of a storage key.
  id: z.string().regex(/^[\w-]{1,80}$/),
  version: z.int().min(1),
  cases: z.array(typedCaseSchema),
  questions: z.array(typedQuestionSchema),
});
type SuiteFile = z.infer<typeof fileSchema>;

function parseJson(file: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch (cause) {
    throw new InputError(
      `${file} is not a suite.json, or an edit has broken it: ${failureOf(cause).message}`,
      { cause },
    );
  }
}

function parseFile(file: string, bytes: Uint8Array): SuiteFile {
  const json = parseJson(file, bytes);
  const format = z.object({ formatVersion: z.number() }).safeParse(json).data?.formatVersion;
  if (format !== FORMAT_VERSION) {
    const found = format === undefined ? 'no format version' : `format version ${format}`;
    throw new InputError(
      `${file} has ${found}. This program reads a suite.json of format version ${FORMAT_VERSION}.`,
    );
  }
  const parsed = fileSchema.safeParse(json);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      ({ path, message }) => `  ${z.core.toDotPath(path)}: ${message}`,
    );
    throw new InputError([`${file} is not a valid suite:`, ...problems.slice(0, PROBLEMS_SHOWN)].join('\n'));
  }
  return parsed.data;
}

function numberAfter(prefix: string, ids: string[], atLeast: number): number {
  const numbers = ids.filter((id) => id.startsWith(prefix)).map((id) => Number(id.slice(prefix.length)));
  return numbers.filter(Number.isSafeInteger).reduce((next, number) => Math.max(next, number + 1), atLeast);
}

/** Typing another status over `needs-review` decides the proposal. */
function withoutDecidedProposal(testCase: TestCase): TestCase {
  return testCase.proposal && testCase.status !== 'needs-review'
    ? { ...testCase, proposal: undefined }
    : testCase;
}

/** People add a case by copying one, id and all. The first keeps the id, and the copy is a new case. */
function withOwnIds(suite: SuiteFile): Pick<Suite, 'cases' | 'nextCaseNumber'> {
  const ids = [...suite.cases, ...suite.deleted].map(({ id }) => id);
  let nextCaseNumber = numberAfter('TC-', ids, suite.nextCaseNumber);
  const taken = new Set(['']);
  const cases = suite.cases.map(withoutDecidedProposal).map((testCase) => {
    const isNew = taken.has(testCase.id) || DRAFT_ID.test(testCase.id);
    taken.add(testCase.id);
    return isNew ? { ...testCase, id: caseId(nextCaseNumber++), revision: 1, stamp: undefined } : testCase;
  });
  return { cases, nextCaseNumber };
}

/** Reads a suite.json that a person may have edited. Throws InputError, naming the place, if it cannot be used. */
export function readSuiteFile(file: string, bytes: Uint8Array): Suite {
  const suite = parseFile(file, bytes);
  const { cases, nextCaseNumber } = withOwnIds(suite);
  const present = new Set(cases.map(({ id }) => id));
  return settleSuite({
    ...suite,
    cases,
    deleted: suite.deleted.filter(({ id }) => !present.has(id)),
    nextCaseNumber,
    nextDroppedNumber: numberAfter(
      'FO-',
      suite.dropped.map(({ draft }) => draft.id),
      suite.nextDroppedNumber,
    ),
  });
}
