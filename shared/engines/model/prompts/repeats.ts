import type { JobOptions } from '../../../domain/options.ts';
import type { Requirement } from '../../../domain/requirement.ts';
import type { Draft } from '../../../domain/test-case.ts';
import type { Prompt } from '../../../llm/models.ts';
import { groundRules } from './ground-rules.ts';
import { paragraphs, showCase, showRequirements, tagged } from './material.ts';

const INSTRUCTIONS = `You are the last check on a test suite. The specification states some behaviour in more than one place, and each place got its cases from a different writer, so some of the cases below may repeat others.

A case is a repeat when another one checks the same behaviour under the same conditions, so that a tester who has run that one learns nothing from this one. Other wording, sample data or a different requirement id do not make it a new test. Another boundary value, class of input, role, state or outcome does, and so does a stated outcome that the other case leaves unchecked.

List each repeat with the case that stays in its place ("sameAs"). Keep the more thorough of the two; it will be credited with both cases' requirements. Never list a case that you name in "sameAs".`;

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
