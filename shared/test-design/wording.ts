import type { Passage } from '../domain/section.ts';

export function statesRequirement(passage: Passage): boolean {
  return passage.label !== undefined || /\b(shall|must)\b|必须|不得/i.test(passage.text);
}
