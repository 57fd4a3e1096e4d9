import type { Language } from '../domain/options.ts';
import type { Requirement } from '../domain/requirement.ts';
import type { Draft } from '../domain/test-case.ts';

export function markAssumptions(
  drafts: Draft[],
  _requirements: Requirement[],
  _context: string,
  _language: Language,
): Draft[] {
  return drafts;
}
