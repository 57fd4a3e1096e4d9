import type { JobOptions } from '../../../domain/options.ts';
import type { Issue } from '../../../domain/review.ts';
import type { Draft } from '../../../domain/test-case.ts';
import type { Prompt } from '../../../llm/models.ts';
import type { Obligation } from '../../../test-design/obligations.ts';
import { caseWritingSystem } from './case-writing.ts';
import { showObligations } from './cases.ts';
import { paragraphs, showCase, showIssue, showTitle, tagged } from './material.ts';

const TASK = `You are a senior test designer answering a review of your cases. Each issue names a case to mend, or a requirement that lacks a case. Reply with a patch that changes only what the issues call for:
- "edits": a new value for one field of a case. The field "assumes" takes the case's assumptions, one to a line.
- "steps": a case's whole new list of steps.
- "add": new cases, for gaps that no existing case fills.
- "remove": a case that repeats another, tests something that the specification does not ask for, or cannot be run, with the reason.

Reviewers can be wrong. Ignore an issue that contradicts the requirements or asks for behaviour that they do not imply. Where several raise one point, answer it once.`;

export interface RevisionMaterial {
  section: string;
  flagged: Draft[];
  others: Draft[];
  obligations: Obligation[];
  issues: Issue[];
}

export function revisionPrompt(options: JobOptions, material: RevisionMaterial): Prompt {
  return {
    system: caseWritingSystem(TASK, options),
    shared: material.section,
    request: paragraphs(
      tagged('cases', material.flagged.map(showCase)),
      tagged('unchanged', material.others.map(showTitle)),
      showObligations(material.obligations),
      tagged('issues', material.issues.map(showIssue)),
      'Patch the cases to settle these issues.',
    ),
  };
}
