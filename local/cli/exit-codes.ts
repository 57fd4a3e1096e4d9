import type { Failure } from '../../shared/domain/errors.ts';

export const EXIT = { complete: 0, failed: 1, badInput: 2, partial: 3 } as const;

const USERS_TO_MEND = new Set(['InputError', 'SettingsError', 'CostCapError']);

export function exitCodeFor(failure: Failure): number {
  return USERS_TO_MEND.has(failure.name) ? EXIT.badInput : EXIT.failed;
}
