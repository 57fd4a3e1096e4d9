// The process in which one task of an agent runs. See run-task.ts.
import { createBirpc } from 'birpc';
import { CancelledError, failureOf, ModelAccessError } from '../../shared/domain/errors.ts';
import type { JobEvent } from '../../shared/domain/events.ts';
import { progressText } from '../../shared/jobs/progress-text.ts';
import { suiteSummary } from '../../shared/jobs/suite-summary.ts';
import type { HostModel } from '../../shared/ports.ts';
import { openRuntime } from '../runtime/open-runtime.ts';
import { exportTask } from '../tasks/export.ts';
import { generateTask } from '../tasks/generate.ts';
import { refineTask, updateTask } from '../tasks/revise.ts';
import type { TaskContext, WrittenSuite } from '../tasks/task.ts';
import {
  type AgentTask,
  failedOutcome,
  type HostCalls,
  type Outcome,
  type TaskCalls,
  type TaskSetup,
} from './agent-task.ts';

/** Time to mark the job as cancelled, once there is no host to wait for. */
const ORPHAN_MS = 2000;

const cancellation = new AbortController();
const counts = { sections: 0, sectionsDone: 0 };
/** What the terminal would have shown on the way, and the outcome must now carry. */
const remarks: string[] = [];
let lastCallId = 0;

const host = createBirpc<HostCalls, TaskCalls>(
  {
    run: (setup) => run(setup).catch((error) => failedOutcome(failureOf(error))),
    cancel: () => cancellation.abort(new CancelledError('Cancelled.')),
  },
  {
    post: (message) => process.send?.(message, undefined, undefined, () => undefined),
    on: (listener) => process.on('message', listener),
    eventNames: ['progress', 'abandon'],
    timeout: -1,
  },
);

process.on('disconnect', () => {
  cancellation.abort();
  setTimeout(() => process.exit(), ORPHAN_MS).unref();
});

const hostModel: HostModel = async (request, signal) => {
  const callId = ++lastCallId;
  const abandon = (): void => void host.abandon(callId);
  signal.addEventListener('abort', abandon);
  const reply = await host
    .complete(callId, request)
    .finally(() => signal.removeEventListener('abort', abandon));
  if ('refusal' in reply) {
    throw new ModelAccessError(reply.refusal);
  }
  return reply;
};

function say(text: string): void {
  remarks.push(text);
  host.progress({ text, ...counts });
}

function onEvent(event: JobEvent): void {
  counts.sections = event.type === 'sources-read' ? event.sections : counts.sections;
  counts.sectionsDone += event.type === 'section-ended' ? 1 : 0;
  if (event.type === 'notice') {
    say(progressText(event));
  } else {
    host.progress({ text: progressText(event), ...counts });
  }
}

function onCancel(cancel: () => void): () => void {
  const { signal } = cancellation;
  if (signal.aborted) {
    cancel();
  }
  signal.addEventListener('abort', cancel);
  return () => signal.removeEventListener('abort', cancel);
}

function writeSuite(
  context: TaskContext,
  task: Exclude<AgentTask, { kind: 'export' }>,
): Promise<WrittenSuite> {
  switch (task.kind) {
    case 'generate':
      return generateTask(context, task);
    case 'refine':
      return refineTask(context, task);
    case 'update':
      return updateTask(context, task);
  }
}

async function run({ task, settings, env, hasHostModel }: TaskSetup): Promise<Outcome> {
  if (task.kind === 'export') {
    const files = await exportTask(settings.outputDir, task);
    return { status: 'complete', summary: ['Wrote:', ...files].join('\n'), files };
  }
  const runtime = openRuntime(settings, env, hasHostModel ? hostModel : undefined);
  try {
    const { suite, files } = await writeSuite({ runtime, say, onEvent, onCancel }, task);
    return { status: suite.status, summary: [suiteSummary(suite, files), ...remarks].join('\n'), files };
  } finally {
    await runtime.close();
  }
}
