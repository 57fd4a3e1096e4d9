import type { Language } from '../domain/options.ts';
import type { Question, Requirement } from '../domain/requirement.ts';

export function findQuestions(requirements: Requirement[], language: Language): Question[] {
  const text = language === 'zh' ? '待定的内容是什么?' : 'What is still to be decided here?';
  return requirements
    .filter((requirement) => /\bTBD\b/i.test(requirement.text))
    .map((requirement) => ({
      kind: 'incomplete',
      requirementIds: [requirement.id],
      text,
      quote: requirement.text,
    }));
}
