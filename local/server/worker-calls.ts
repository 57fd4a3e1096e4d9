import type { Caller } from '../../shared/api/auth/caller.ts';
import type { Job } from '../../shared/domain/job.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import type { Launcher } from '../../shared/ports.ts';
import type { ServerSettings } from './server-settings.ts';

/** Sent as a message, since other users can read a process's arguments. */
export interface WorkerSetup {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  server: ServerSettings;
}

interface Message {
  headers: [string, string][];
  body?: Uint8Array;
}

export type SentRequest = Message & { url: string; method: string };
export type SentResponse = Message & { status: number };

/** What the server asks of a worker. */
export interface WorkerCalls {
  /** Resolves when the job has ended. `wasCutOff` says that a process died while running this attempt. */
  runJob(job: Job, wasCutOff: boolean): Promise<void>;
  stopJob(job: Job): Promise<void>;
  /** Makes the model call that waits under this ticket. */
  usePlace(ticket: string): Promise<void>;
  answer(request: SentRequest, caller: Caller): Promise<SentResponse>;
}

/** What a worker asks of the server. */
export interface ServerCalls extends Launcher {
  setup(): Promise<WorkerSetup>;
  eventLogged(jobId: string): Promise<void>;
  /** The worker hears `usePlace` when its turn comes. */
  awaitPlace(slot: { id: string; concurrency: number }, ticket: string): Promise<void>;
}

export async function messageOf(whole: Request | Response): Promise<Message> {
  return {
    headers: [...whole.headers],
    body: whole.body ? new Uint8Array(await whole.arrayBuffer()) : undefined,
  };
}
