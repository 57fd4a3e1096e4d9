import { buffer } from 'node:stream/consumers';

/** Takes in the files of one request's form. */
export interface FormFiles {
  hold(name: string, chunks: AsyncIterable<Uint8Array>): Promise<File>;
  /** Lets go of those that were not moved. */
  discard(): Promise<void>;
}

/** A file that the host already has on its disk, so that storing it takes no copy. */
export class SpooledFile extends File {
  constructor(
    contents: Blob,
    name: string,
    readonly moveTo: (blobKey: string) => Promise<void>,
  ) {
    super([contents], name);
  }
}

/** For a host whose bodies are small. */
export const IN_MEMORY: FormFiles = {
  hold: async (name, chunks) => new File([await buffer(chunks)], name),
  discard: async () => undefined,
};
