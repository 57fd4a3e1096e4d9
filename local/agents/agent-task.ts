import type { Failure } from '../../shared/domain/errors.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import type { HostModelReply, HostModelRequest } from '../../shared/ports.ts';
import type { ExportRequest } from '../tasks/export.ts';
import type { GenerateRequest } from '../tasks/generate.ts';
import type { RefineRequest, UpdateRequest } from '../tasks/revise.ts';
import { type Confines, confinedEmptyFolder, confinedFile } from './confine.ts';

export type AgentTask =
  | ({ kind: 'generate' } & GenerateRequest)
  | ({ kind: 'refine' } & RefineRequest)
  | ({ kind: 'update' } & UpdateRequest)
  | ({ kind: 'export' } & ExportRequest);

export interface Outcome {
  status: 'complete' | 'partial' | 'failed' | 'cancelled';
  /** A few lines for a person, with the files or the cause of the failure. */
  summary: string;
  files: string[];
}

export interface TaskProgress {
  text: string;
  sectionsDone: number;
  sections: number;
}

/** Sent as a message, since other users can read a process's arguments. */
export interface TaskSetup {
  task: AgentTask;
  settings: Settings;
  env: NodeJS.ProcessEnv;
  hasHostModel: boolean;
}

/** What a host asks of a task's process. */
export interface TaskCalls {
  run(setup: TaskSetup): Promise<Outcome>;
  cancel(): void;
}

/** What a task's process asks of its host. */
export interface HostCalls {
  progress(progress: TaskProgress): void;
  complete(callId: number, request: HostModelRequest): Promise<HostModelReply | { refusal: string }>;
  abandon(callId: number): void;
}

/** The task with every path in it checked and made absolute. */
export function confinedTask(confines: Confines, task: AgentTask): AgentTask {
  const file = (path: string): string => confinedFile(confines, path);
  const fileIfAny = (path?: string): string | undefined => (path === undefined ? undefined : file(path));
  const output = { out: task.out ? confinedEmptyFolder(confines, task.out) : undefined, force: false };
  if (task.kind === 'export') {
    return { ...task, ...output, suite: file(task.suite), template: fileIfAny(task.template) };
  }
  const common = { ...output, library: task.library?.map(file) };
  switch (task.kind) {
    case 'generate':
      return { ...task, ...common, files: task.files.map(file) };
    case 'refine':
      return { ...task, ...common, suite: file(task.suite) };
    case 'update':
      return {
        ...task,
        ...common,
        suite: file(task.suite),
        files: task.files.map(file),
        edits: fileIfAny(task.edits),
      };
  }
}

export function failedOutcome(error: Failure): Outcome {
  if (error.name === 'CancelledError') {
    const summary = 'Cancelled. Asked again, it goes on from the model calls that had finished.';
    return { status: 'cancelled', summary, files: [] };
  }
  return { status: 'failed', summary: `Error: ${error.message}`, files: [] };
}
