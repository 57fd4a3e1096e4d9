import type { CaseFields, Edit } from '../domain/edits.ts';
import { ConflictError, InputError } from '../domain/errors.ts';
import { settleSuite } from '../domain/settle-suite.ts';
import type { Suite } from '../domain/suite.ts';
import { type CaseContent, caseId, type Dropped, type TestCase } from '../domain/test-case.ts';
import { isSameCase } from './case-differences.ts';
import { withNewCases } from './case-order.ts';

type CaseEdit = Extract<Edit, { revision: number }>;

export const BLANK_CASE: Omit<CaseContent, 'title' | 'module' | 'feature'> = {
  requirementIds: [],
  preconditions: '',
  steps: [],
  expectedResult: '',
  priority: 'P2',
  type: 'Functional',
  automated: 'TBD',
  technique: 'scenario',
  obligationIds: [],
  assumptions: [],
};

function given(fields: CaseFields): CaseFields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function decided({ proposal, ...testCase }: TestCase, accepted: boolean): TestCase {
  if (!proposal) {
    throw new ConflictError(`${testCase.id} has no proposal to decide on.`);
  }
  if (accepted && proposal.action === 'retire') {
    return { ...testCase, status: 'obsolete' };
  }
  const revised = accepted && proposal.revised && { examples: undefined, ...proposal.revised };
  return { ...testCase, ...revised, status: proposal.statusBefore };
}

/** A suite's cases while edits are made to them, one after another. */
class Editor {
  private readonly cases: Map<string, TestCase>;
  private readonly deleted: Map<string, TestCase>;
  private readonly dropped: Map<string, Dropped>;
  private readonly requirements: Map<string, Suite['requirements'][number]>;
  /** The cases as they were before the first edit, which is what every edit's author saw. */
  private readonly seen: Map<string, TestCase>;
  private nextCaseNumber: number;

  constructor(private readonly suite: Suite) {
    this.seen = new Map(suite.cases.map((testCase) => [testCase.id, testCase]));
    this.cases = new Map(this.seen);
    this.deleted = new Map(suite.deleted.map((testCase) => [testCase.id, testCase]));
    this.dropped = new Map(suite.dropped.map((entry) => [entry.draft.id, entry]));
    this.requirements = new Map(suite.requirements.map((requirement) => [requirement.id, requirement]));
    this.nextCaseNumber = suite.nextCaseNumber;
  }

  apply(edit: Edit): void {
    if (edit.action === 'add') {
      this.add(edit.fields);
    } else if (edit.action === 'restore') {
      this.restore(edit.id);
    } else {
      this.edit(this.caseSeenBy(edit), edit);
    }
  }

  /** The suite that it was given, if the edits came to nothing. */
  result(): Suite {
    const { suite } = this;
    const kept = suite.cases.flatMap(({ id }) => this.cases.get(id) ?? []);
    const added = [...this.cases.values()].filter(({ id }) => !this.seen.has(id));
    const cases = withNewCases(kept, added, suite.requirements);
    if (cases.length === suite.cases.length && cases.every((one, index) => one === suite.cases[index])) {
      return suite;
    }
    const [deleted, dropped] = [[...this.deleted.values()], [...this.dropped.values()]];
    return settleSuite({ ...suite, cases, deleted, dropped, nextCaseNumber: this.nextCaseNumber });
  }

  private caseSeenBy({ id, revision }: CaseEdit): TestCase {
    const current = this.cases.get(id);
    if (!current) {
      throw this.deleted.has(id)
        ? new ConflictError(`${id} has been deleted. Restore it to edit it.`)
        : new InputError(`The suite has no case ${id}.`);
    }
    const latest = (this.seen.get(id) ?? current).revision;
    if (revision !== latest) {
      throw new ConflictError(
        `${id} has changed since you read it: it is at revision ${latest}, not ${revision}. Nothing was saved. Read it again and repeat your edit.`,
      );
    }
    return current;
  }

  private edit(current: TestCase, edit: CaseEdit): void {
    switch (edit.action) {
      case 'change':
        this.checkCitations(edit.fields, current.requirementIds);
        this.replace(current, { ...current, ...given(edit.fields) });
        break;
      case 'set-status':
        this.replace(current, { ...current, status: edit.status, proposal: undefined });
        break;
      case 'accept-proposal':
      case 'reject-proposal':
        this.replace(current, decided(current, edit.action === 'accept-proposal'));
        break;
      case 'delete':
        this.cases.delete(current.id);
        this.deleted.set(current.id, current);
    }
  }

  private replace(current: TestCase, next: TestCase): void {
    if (!isSameCase(current, next)) {
      const { revision } = this.seen.get(current.id) ?? current;
      this.cases.set(current.id, { ...next, revision: revision + 1 });
    }
  }

  private checkCitations({ requirementIds = [] }: CaseFields, already: string[] = []): void {
    const unknown = requirementIds.filter((id) => !this.requirements.has(id) && !already.includes(id));
    if (unknown.length > 0) {
      throw new InputError(`The specification has no requirement ${unknown.join(', ')}.`);
    }
  }

  private add(fields: CaseFields & { title: string }): void {
    this.checkCitations(fields);
    const { module = '', feature = '' } = this.requirements.get(fields.requirementIds?.[0] ?? '') ?? {};
    this.insert({ ...BLANK_CASE, module, feature, ...given(fields), title: fields.title });
  }

  /** With no stamp, the case is a person's. */
  private insert(content: CaseContent): void {
    const id = caseId(this.nextCaseNumber++);
    this.cases.set(id, { ...content, id, status: 'draft', revision: 1 });
  }

  private restore(id: string): void {
    const deleted = this.deleted.get(id);
    const dropped = this.dropped.get(id);
    if (deleted) {
      this.deleted.delete(id);
      this.cases.set(id, { ...deleted, revision: deleted.revision + 1 });
    } else if (dropped) {
      this.dropped.delete(id);
      const requirementIds = dropped.draft.requirementIds.filter((cited) => this.requirements.has(cited));
      this.insert({ ...dropped.draft, requirementIds });
    } else {
      throw new ConflictError(
        `${id} is neither deleted nor filtered out. It may have been restored already.`,
      );
    }
  }
}

/** Applies every edit or none. Throws ConflictError if one was made on a case that has changed since. */
export function applyEdits(suite: Suite, edits: Edit[]): Suite {
  const editor = new Editor(suite);
  for (const edit of edits) {
    editor.apply(edit);
  }
  return editor.result();
}
