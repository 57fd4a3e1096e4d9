import { EventEmitter } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { failureOf, SettingsError } from '../../shared/domain/errors.ts';
import type { JobEvent } from '../../shared/domain/events.ts';
import type { Settings } from '../../shared/domain/settings.ts';
import type { HostModel } from '../../shared/ports.ts';
import { laptopBedrock } from './bedrock.ts';
import { FileBlobs } from './file-blobs.ts';
import { type HostServices, InProcessLauncher } from './in-process-launcher.ts';
import { LmdbRecords } from './lmdb-records.ts';
import { localVideo } from './local-video.ts';

/** The laptop's side of every port. */
export interface Runtime extends HostServices {
  launcher: InProcessLauncher;
  /** With the variables of `.env`. */
  env: NodeJS.ProcessEnv;
  /** Emits each event under its job's id. */
  events: EventEmitter<Record<string, [JobEvent]>>;
  close(): Promise<void>;
}

/** The folder is often inside a checkout, and holds every specification and the server's secret. */
function keepOutOfGit(folder: string): void {
  const path = join(folder, '.gitignore');
  if (!existsSync(path)) {
    writeFileSync(path, '*\n');
  }
}

function openRecords(folder: string): LmdbRecords {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    keepOutOfGit(folder);
    return new LmdbRecords(join(folder, 'records'));
  } catch (cause) {
    const { message } = failureOf(cause);
    throw new SettingsError(
      `Cannot keep data in ${folder} (${message}). Set OUTPUT_DIR to a writable folder.`,
      { cause },
    );
  }
}

export function openRuntime(settings: Settings, env: NodeJS.ProcessEnv, hostModel?: HostModel): Runtime {
  const folder = resolve(settings.outputDir, '.testgen');
  const records = openRecords(folder);
  const blobs = new FileBlobs(join(folder, 'blobs'));
  const events: Runtime['events'] = new EventEmitter();
  events.setMaxListeners(0);
  const services: HostServices = {
    settings,
    blobs,
    records,
    progress: { push: async (event) => void events.emit(event.jobId, event) },
    video: localVideo(blobs, env),
    bedrock: laptopBedrock(env),
    hostModel,
  };
  return {
    ...services,
    env,
    launcher: new InProcessLauncher(services),
    events,
    close: () => records.close(),
  };
}
