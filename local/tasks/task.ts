import type { JobEvent } from '../../shared/domain/events.ts';
import type { JobOptions } from '../../shared/domain/options.ts';
import type { Suite } from '../../shared/domain/suite.ts';
import type { Runtime } from '../runtime/open-runtime.ts';

/** A task takes files on this machine to a folder of results. This is what the terminal or an agent gives it. */
export interface TaskContext {
  runtime: Runtime;
  /** Tells the user something beside the result. */
  say(text: string): void;
  onEvent(event: JobEvent): void;
  /** Called once the job can be cancelled. Returns the function that stops listening. */
  onCancel(cancel: () => void): () => void;
}

export interface Output {
  /** By default, a new folder under the settings' `outputDir`. */
  out?: string;
  force?: boolean;
}

export interface SuiteRequest extends Output {
  /** Files of existing cases, which are not to be written again. */
  library?: string[];
  options: Partial<JobOptions>;
}

export interface WrittenSuite {
  suite: Suite;
  files: string[];
}
