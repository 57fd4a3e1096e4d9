import { TooLargeError } from '../domain/errors.ts';

/** A reply can run on by chance, so what cannot be split is asked this often before it is given up. */
const TRIES_FOR_ONE_ITEM = 2;

/** Found too large by the model itself, and so paid for, rather than by our count beforehand. */
export class CutOffError extends TooLargeError {
  /** Records that less was asked instead, so that a later run goes straight to that. */
  rememberSplit: () => Promise<void> = async () => undefined;
}

/**
 * Asks about all the items at once, and about each half in turn when that proves too large.
 * The results are in the items' order.
 * @throws TooLargeError when a single item is too large.
 */
export async function askInParts<I, R>(items: I[], ask: (items: I[]) => Promise<R>): Promise<R[]> {
  for (let tries = 1; ; tries++) {
    try {
      return [await ask(items)];
    } catch (error) {
      if (error instanceof TooLargeError && items.length > 1) {
        if (error instanceof CutOffError) {
          await error.rememberSplit();
        }
        return askInHalves(items, ask);
      }
      if (!(error instanceof CutOffError) || tries === TRIES_FOR_ONE_ITEM) {
        throw error;
      }
    }
  }
}

async function askInHalves<I, R>(items: I[], ask: (items: I[]) => Promise<R>): Promise<R[]> {
  const middle = Math.ceil(items.length / 2);
  const halves = [items.slice(0, middle), items.slice(middle)].map((half) => askInParts(half, ask));
  // One half's failure waits for the other, whose reply is being paid for and must be kept.
  await Promise.allSettled(halves);
  return (await Promise.all(halves)).flat();
}
