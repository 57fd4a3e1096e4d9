import { DEFAULT_PROJECT } from '../../shared/domain/job.ts';
import type { Language, Stage, Style } from '../../shared/domain/options.ts';
import { storeLocalSources } from '../runtime/local-sources.ts';
import { checkOutputFolder, newOutputFolder } from '../runtime/output-folder.ts';
import { dryRun } from './dry-run.ts';
import { storeJobLibrary } from './job-library.ts';
import { announceEngine, type JobFlags, optionsFrom, runJob } from './run-job.ts';
import { withRuntime } from './with-runtime.ts';

interface GenerateFlags extends JobFlags {
  text?: string;
  style?: Style;
  stage?: Stage;
  lang?: Language;
  prompt?: string;
  dryRun?: boolean;
}

export function generate(files: string[], flags: GenerateFlags): Promise<number> {
  return withRuntime(flags, async (runtime) => {
    const { style, stage, lang: language, prompt: focus, text } = flags;
    const options = { ...optionsFrom(flags), style, stage, language, focus };
    if (flags.dryRun) {
      return dryRun(runtime, { files, text }, options, flags.json);
    }
    const folder = flags.out ?? newOutputFolder(runtime.settings.outputDir, files[0] ?? 'suite');
    await checkOutputFolder(folder, flags.force);
    const sources = await storeLocalSources(runtime.blobs, DEFAULT_PROJECT, { files, text });
    const libraryKey = await storeJobLibrary(runtime.blobs, flags.library);
    announceEngine(runtime.settings);
    return runJob(runtime, { projectId: DEFAULT_PROJECT, sources, libraryKey, options }, folder, flags);
  });
}
