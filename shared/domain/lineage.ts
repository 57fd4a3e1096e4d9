import type { Suite } from './suite.ts';

/** The id that a suite shares with all its versions and branches. Libraries and workbooks know it by this. */
export function lineageOf({ id, branchOf }: Pick<Suite, 'id' | 'branchOf'>): string {
  return branchOf ?? id;
}
