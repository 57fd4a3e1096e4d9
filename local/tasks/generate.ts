import { DEFAULT_PROJECT } from '../../shared/domain/job.ts';
import { storeLocalSources } from '../runtime/local-sources.ts';
import { checkedDestination } from './destination.ts';
import { storeJobLibrary } from './job-library.ts';
import { runToFolder } from './run-to-folder.ts';
import type { SuiteRequest, TaskContext, WrittenSuite } from './task.ts';

export interface GenerateRequest extends SuiteRequest {
  files: string[];
  text?: string;
}

export async function generateTask(context: TaskContext, request: GenerateRequest): Promise<WrittenSuite> {
  const { settings, blobs } = context.runtime;
  const { formats } = request.options;
  const destination = await checkedDestination(settings.outputDir, request.files[0], request, formats);
  const sources = await storeLocalSources(blobs, DEFAULT_PROJECT, request);
  const libraryKey = await storeJobLibrary(context, request.library);
  const job = { projectId: DEFAULT_PROJECT, sources, libraryKey, options: request.options };
  return runToFolder(context, job, destination);
}
