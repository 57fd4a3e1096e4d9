import { useEffect } from 'react';
import type { AskedSources } from '../../shared/api/schemas/jobs.ts';
import { type Failure, failureOf } from '../../shared/domain/errors.ts';
import { upload } from '../api/files.ts';
import { useProject } from '../app/project.ts';
import { kept, useKept } from '../state/kept.ts';
import { Signal, useSignal } from '../state/signal.ts';

/** A file is uploaded as soon as it is chosen. After that its id is all that a reload needs. */
interface ChosenFile {
  /** Tells it from another file of the same name. */
  mark: string;
  name: string;
  bytes: number;
  /** By project. */
  uploadIds: Record<string, string>;
}

interface Transfer {
  fraction: number;
  failure?: Failure;
}

export interface SourceFile extends Pick<ChosenFile, 'mark' | 'name' | 'bytes'> {
  uploadId?: string;
  /** With neither this nor `uploadId`, a reload has cut it off, and it must be chosen again. */
  transfer?: Transfer;
}

export interface Sources {
  files: SourceFile[];
  text: string;
  /** Undefined while there is nothing to send, or a file has not arrived. */
  asked?: AskedSources;
  add(files: File[]): void;
  remove(mark: string): void;
  setText(text: string): void;
  clear(): void;
}

const NO_FILES: ChosenFile[] = [];
/** By mark, for as long as the page lives. */
const contents = new Map<string, File>();
/** By project and mark. */
const transfers = new Signal<Record<string, Transfer | undefined>>({});

function startUpload(key: string, projectId: string, mark: string, file: File): void {
  const chosen = kept(`${key}.files`, NO_FILES);
  const report = (transfer?: Transfer): void =>
    transfers.set({ ...transfers.get(), [`${projectId}/${mark}`]: transfer });
  report({ fraction: 0 });
  upload(projectId, file, (fraction) => report({ fraction })).then(
    ({ uploadId }) => {
      const arrived = (one: ChosenFile): ChosenFile =>
        one.mark === mark ? { ...one, uploadIds: { ...one.uploadIds, [projectId]: uploadId } } : one;
      chosen.update((latest) => latest.map(arrived));
      report(undefined);
    },
    (error) => report({ fraction: 0, failure: failureOf(error) }),
  );
}

function choose(file: File): ChosenFile {
  const mark = crypto.getRandomValues(new Uint32Array(2)).join('-');
  contents.set(mark, file);
  return { mark, name: file.name, bytes: file.size, uploadIds: {} };
}

function askedOf(files: SourceFile[], text: string): AskedSources | undefined {
  const sources = files.flatMap(({ uploadId, name }) => (uploadId ? [{ uploadId, name }] : []));
  const hasText = text.trim() !== '';
  const isReady = sources.length === files.length && (hasText || sources.length > 0);
  return isReady ? { sources, ...(hasText && { text }) } : undefined;
}

/** The files and text of a specification that is being put together, kept under `key`. */
export function useSources(key: string): Sources {
  const projectId = useProject().id;
  const [chosen, keptFiles] = useKept(`${key}.files`, NO_FILES);
  const [text, keptText] = useKept(`${key}.text`, '');
  const underWay = useSignal(transfers);

  useEffect(() => {
    for (const { mark, uploadIds } of chosen) {
      const file = contents.get(mark);
      if (file && !Object.hasOwn(uploadIds, projectId) && !transfers.get()[`${projectId}/${mark}`]) {
        startUpload(key, projectId, mark, file);
      }
    }
  }, [chosen, key, projectId]);

  const files = chosen.map(({ uploadIds, ...file }) => ({
    ...file,
    uploadId: Object.hasOwn(uploadIds, projectId) ? uploadIds[projectId] : undefined,
    transfer:
      underWay[`${projectId}/${file.mark}`] ?? (contents.has(file.mark) ? { fraction: 0 } : undefined),
  }));
  return {
    files,
    text,
    asked: askedOf(files, text),
    add(added) {
      const others = keptFiles.get().filter(({ name }) => !added.some((file) => file.name === name));
      keptFiles.set([...others, ...added.map(choose)]);
    },
    remove: (mark) => keptFiles.update((latest) => latest.filter((file) => file.mark !== mark)),
    setText: keptText.set,
    clear() {
      keptFiles.clear();
      keptText.clear();
    },
  };
}
