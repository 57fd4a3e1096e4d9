import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { createBirpc } from 'birpc';
import type { ServerCalls, WorkerCalls } from './worker-calls.ts';

const PROGRAM = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
/** An idle worker still holds the memory of its largest document. */
const IDLE_MS = 60_000;

export class WorkerDiedError extends Error {
  override readonly name = 'WorkerDiedError';
}

interface Worker {
  child: ChildProcess;
  calls: WorkerCalls;
  tasks: number;
  retirement?: NodeJS.Timeout;
}

/** Child processes and not threads: one that runs out of memory, or crashes in native code, takes only itself. */
export class WorkerPool {
  private readonly workers = new Set<Worker>();
  private isClosed = false;

  constructor(
    private readonly purpose: 'jobs' | 'requests',
    private readonly size: number,
    private readonly serverCalls: ServerCalls,
  ) {}

  /** Keeps one worker ready, so that the next task need not wait for Node to start. */
  warmUp(): void {
    if (this.workers.size === 0 && !this.isClosed) {
      this.spawn();
    }
  }

  /** Rejects with WorkerDiedError if the process ends first. */
  async use<T>(task: (calls: WorkerCalls) => Promise<T>): Promise<T> {
    if (this.isClosed) {
      throw new WorkerDiedError('The server is stopping.');
    }
    const [quietest] = [...this.workers].sort((a, b) => a.tasks - b.tasks);
    const worker =
      quietest && (quietest.tasks === 0 || this.workers.size >= this.size) ? quietest : this.spawn();
    worker.tasks++;
    clearTimeout(worker.retirement);
    try {
      return await task(worker.calls);
    } finally {
      if (--worker.tasks === 0) {
        worker.retirement = setTimeout(() => this.retire(worker), IDLE_MS).unref();
      }
    }
  }

  close(): void {
    this.isClosed = true;
    for (const worker of this.workers) {
      this.retire(worker);
    }
  }

  private retire(worker: Worker): void {
    this.workers.delete(worker);
    worker.child.kill('SIGKILL');
    this.warmUp();
  }

  private spawn(): Worker {
    const child = fork(PROGRAM, [this.purpose], {
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    const calls = createBirpc<WorkerCalls, ServerCalls>(this.serverCalls, {
      // A message to a dead process fails its call below, when the exit is seen.
      post: (message) => child.send(message, () => undefined),
      on: (listener) => child.on('message', listener),
      timeout: -1,
    });
    const worker = { child, calls, tasks: 0 };
    const died = (): void => {
      this.workers.delete(worker);
      calls.$close(new WorkerDiedError('A worker process stopped, most likely for want of memory.'));
    };
    child.once('exit', died).on('error', died);
    this.workers.add(worker);
    return worker;
  }
}
