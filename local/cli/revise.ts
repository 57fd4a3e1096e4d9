import { basename } from 'node:path';
import { InputError } from '../../shared/domain/errors.ts';
import { DEFAULT_PROJECT } from '../../shared/domain/job.ts';
import { DEFAULT_FORMATS } from '../../shared/domain/options.ts';
import type { Suite } from '../../shared/domain/suite.ts';
import { NO_USAGE } from '../../shared/domain/usage.ts';
import type { SuiteRef } from '../../shared/domain/version.ts';
import { exportSuite } from '../../shared/exporters/export-suite.ts';
import { adoptSuite } from '../../shared/jobs/adopt-suite.ts';
import { editSuite } from '../../shared/jobs/edit-suite.ts';
import { plural } from '../../shared/jobs/progress-text.ts';
import { refinementOf } from '../../shared/jobs/revise-suite.ts';
import { caseDifferences } from '../../shared/revisions/case-differences.ts';
import { readSuiteFile } from '../../shared/revisions/read-suite-file.ts';
import { readSuite } from '../../shared/storage/suite-store.ts';
import { readUserFile, storeLocalSources } from '../runtime/local-sources.ts';
import type { Runtime } from '../runtime/open-runtime.ts';
import { checkOutputFolder, newOutputFolder, writeOutputFiles } from '../runtime/output-folder.ts';
import { EXIT } from './exit-codes.ts';
import { storeJobLibrary } from './job-library.ts';
import { announceEngine, type JobFlags, optionsFrom, printSuite, runJob } from './run-job.ts';
import { say } from './terminal.ts';
import { withRuntime } from './with-runtime.ts';

interface UpdateFlags extends JobFlags {
  text?: string;
  edits?: string;
}

async function openSuite(
  runtime: Runtime,
  path: string,
  flags: JobFlags,
): Promise<{ file: Suite; folder: string }> {
  const file = readSuiteFile(path, await readUserFile(path));
  const folder = flags.out ?? newOutputFolder(runtime.settings.outputDir, file.sections[0]?.file ?? 'suite');
  await checkOutputFolder(folder, flags.force);
  return { file, folder };
}

async function adopt(runtime: Runtime, file: Suite): Promise<SuiteRef> {
  const ref = await adoptSuite(runtime, DEFAULT_PROJECT, file);
  if (ref.id !== file.id) {
    say(
      `Note: this file holds version ${file.version}, which is not the latest that is stored here. It goes on as a branch.`,
    );
  }
  return ref;
}

/** The workbook is read before anything is stored, so that a bad one leaves the suite as it was. */
async function adoptWithEdits(runtime: Runtime, file: Suite, path: string): Promise<SuiteRef> {
  const { readWorkbookEdits } = await import('../../shared/exporters/excel/read-edits.ts');
  const { edits, warnings } = await readWorkbookEdits(basename(path), await readUserFile(path), file);
  const ref = await adopt(runtime, file);
  // Adopting moves on the revisions of cases that were edited in suite.json.
  const revisions = new Map((await readSuite(runtime, ref)).cases.map(({ id, revision }) => [id, revision]));
  const current = edits.map((edit) =>
    'revision' in edit ? { ...edit, revision: revisions.get(edit.id) ?? edit.revision } : edit,
  );
  const { before, suite } = await editSuite(runtime, ref, current);
  say(`Read edits to ${plural(caseDifferences(before, suite).length, 'case')} from ${path}`);
  for (const warning of warnings) {
    say(`Warning: ${warning}`);
  }
  return ref;
}

export function refine(path: string, instructions: string, flags: JobFlags): Promise<number> {
  return withRuntime(flags, async (runtime) => {
    const { file, folder } = await openSuite(runtime, path, flags);
    const refinement = refinementOf(runtime.settings, file.title, instructions);
    const libraryKey = await storeJobLibrary(runtime.blobs, flags.library);
    const { projectId, id: suiteId } = await adopt(runtime, file);
    announceEngine(runtime.settings);
    return runJob(
      runtime,
      { ...refinement, projectId, suiteId, libraryKey, options: optionsFrom(flags) },
      folder,
      flags,
    );
  });
}

async function writeEdited(
  runtime: Runtime,
  ref: SuiteRef,
  folder: string,
  flags: JobFlags,
): Promise<number> {
  const suite = { ...(await readSuite(runtime, ref)), usage: NO_USAGE, changes: undefined };
  const files = await exportSuite(suite, flags.format ?? DEFAULT_FORMATS);
  printSuite(suite, await writeOutputFiles(folder, files), flags);
  return EXIT[suite.status];
}

export function update(path: string, files: string[], flags: UpdateFlags): Promise<number> {
  return withRuntime(flags, async (runtime) => {
    const { text, edits } = flags;
    const hasSpecification = files.length > 0 || Boolean(text);
    if (!hasSpecification && edits === undefined) {
      throw new InputError('Give the new version of the specification, or an edited workbook with --edits.');
    }
    const { file, folder } = await openSuite(runtime, path, flags);
    const sources = hasSpecification
      ? await storeLocalSources(runtime.blobs, DEFAULT_PROJECT, { files, text })
      : [];
    const libraryKey = await storeJobLibrary(runtime.blobs, flags.library);
    const ref = await (edits === undefined ? adopt(runtime, file) : adoptWithEdits(runtime, file, edits));
    if (!hasSpecification) {
      return writeEdited(runtime, ref, folder, flags);
    }
    announceEngine(runtime.settings);
    const request = {
      projectId: ref.projectId,
      suiteId: ref.id,
      sources,
      libraryKey,
      options: optionsFrom(flags),
    };
    return runJob(runtime, request, folder, flags);
  });
}
