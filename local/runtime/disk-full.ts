import { constants } from 'node:os';

/** Node names the fault, and LMDB gives its number. */
const FULL = new Set<unknown>(['ENOSPC', 'EDQUOT', constants.errno.ENOSPC, constants.errno.EDQUOT]);

/** The error as it is, or one that says which disk is full and what to do. */
export function explainIfDiskFull(error: unknown, folder: string): unknown {
  if (!(error instanceof Error && 'code' in error && FULL.has(error.code))) {
    return error;
  }
  const advice = 'Free some space and try again: finished model calls are kept.';
  return new Error(`The disk that holds ${folder} is full. ${advice}`, { cause: error });
}
