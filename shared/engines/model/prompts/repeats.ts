import type { JobOptions } from '../../../domain/options.ts';
import type { Requirement } from '../../../domain/requirement.ts';
import type { Draft } from '../../../domain/test-case.ts';
import type { Prompt } from '../../../llm/models.ts';
import { groundRules } from './ground-rules.ts';
import { paragraphs, showCase, showRequirements, tagged } from './material.ts';

const INSTRUCTIONS = `You are the last check on a test suite. Its cases come from several writers who could not see each other's work, and a specification often states one behaviour in several places, so some of the cases below may repeat others. Read them all, and compare what they do and check, not their titles.

A case is a repeat when another one checks the same behaviour under the same conditions, so that a tester who has run that one learns nothing from this one. Other wording, sample data or a different requirement id do not make it a new test. Another boundary value, class of input, role, state or outcome does, and so does a stated outcome that the other case leaves unchecked.

List each repeat with the case that stays in its place ("sameAs"). Keep the more thorough of the two, or the earlier if they are equal; it will be credited with both cases' requirements. An end-to-end journey never replaces a focused case. Never list a case that you name in "sameAs".`;

export function repeatsPrompt(options: JobOptions, drafts: Draft[], requirements: Requirement[]): Prompt {
  return {
    system: paragraphs(INSTRUCTIONS, groundRules(options)),
    shared: '',
    request: paragraphs(
      showRequirements(requirements),
      tagged('cases', drafts.map(showCase)),
      'List the repeats among these cases.',
    ),
  };
}
