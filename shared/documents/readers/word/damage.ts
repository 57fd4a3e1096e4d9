import { InputError } from '../../../domain/errors.ts';

/** Whatever a malformed Word file makes `read` throw becomes a refusal that names the file. */
export async function refusingDamage<T>(file: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      `${file} is damaged, or is not a Word document. Open it in Word and save it again.`,
      { cause },
    );
  }
}
