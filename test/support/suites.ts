import { withDerivedViews } from '../../shared/domain/derived-views.ts';
import { requirementFrom } from '../../shared/domain/requirement.ts';
import { suiteSchema } from '../../shared/domain/suite.ts';
import { caseId, testCaseSchema } from '../../shared/domain/test-case.ts';
import { NO_USAGE } from '../../shared/domain/usage.ts';

export function caseWith(fields = {}) {
  return testCaseSchema.parse({
    id: 'TC-001',
    requirementIds: ['FR-1'],
    module: 'Loans',
    feature: 'Renewal',
    title: 'Renew a loan',
    preconditions: 'A reader has one book on loan.',
    steps: [
      { action: 'Open My loans', expected: 'The book is listed.' },
      { action: 'Enter the days and choose Renew', data: '14' },
    ],
    expectedResult: 'The due date moves by 14 days.',
    priority: 'P1',
    type: 'Functional',
    automated: 'Yes',
    ...fields,
  });
}

const SECTION = {
  id: 's1',
  file: 'lending.md',
  title: 'Loans',
  passages: [
    { id: 'p1', kind: 'text', label: 'FR-1', text: 'A reader may renew for up to 14 days.', headings: [] },
    {
      id: 'p2',
      kind: 'row',
      label: 'FR-2',
      text: 'Fines are TBD.',
      headings: [],
      table: { id: 't1', title: 'Fees' },
    },
    { id: 'p3', kind: 'picture', text: 'Desk screen', headings: [], picture: { role: 'figure' } },
  ],
};

/** A whole suite around these cases, which are numbered in order. FR-2 has no case, and a picture is unread. */
export function suiteWith(cases = [{}], fields = {}) {
  const core = {
    formatVersion: 1,
    id: 'lending',
    version: 1,
    title: 'Lending',
    createdAt: '2027-01-02T09:00:00.000Z',
    status: 'complete',
    engine: 'rules',
    language: 'en',
    style: 'procedural',
    stage: 'development',
    focus: '',
    summary: 'Loans and their renewal.',
    requirements: SECTION.passages.slice(0, 2).map((passage) => requirementFrom(SECTION, passage)),
    cases: cases.map((one, index) => caseWith({ id: caseId(index + 1), ...one })),
    dropped: [],
    questions: [
      { kind: 'incomplete', requirementIds: ['FR-2'], text: 'What is the fine?', quote: 'Fines are TBD.' },
    ],
    warnings: [{ message: 'One picture was not read.' }],
    findings: [],
    review: {
      score: null,
      passed: false,
      threshold: 90,
      dimensions: {},
      personas: {},
      rounds: [],
      sections: [],
    },
    usage: NO_USAGE,
    nextCaseNumber: cases.length + 1,
    sections: [SECTION],
    unread: [{ passageId: 'p3', status: 'unreadable', reason: 'No model can see pictures.' }],
    ...fields,
  };
  return suiteSchema.parse(withDerivedViews(core));
}
