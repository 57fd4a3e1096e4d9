import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

// Inside Lambda's 15 minutes, with time left to report it.
const TIMEOUT_MS = 12 * 60_000;

export interface FfmpegRun {
  outcome: 'done' | 'failed' | 'killed' | 'missing';
  stdout: Buffer;
  stderr: string;
  /** What ffmpeg wrote to `pipe:3`. */
  secondOutput: Buffer;
}

export async function runFfmpeg(ffmpegPath: string, args: string[]): Promise<FfmpegRun> {
  const child = spawn(ffmpegPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'pipe'], windowsHide: true });
  try {
    await once(child, 'spawn');
  } catch (error) {
    return {
      outcome: 'missing',
      stdout: Buffer.alloc(0),
      stderr: String(error),
      secondOutput: Buffer.alloc(0),
    };
  }
  const timer = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS);
  const read = async (stream: unknown): Promise<Buffer> =>
    stream instanceof Readable ? buffer(stream) : Buffer.alloc(0);
  const [stdout, stderr, secondOutput] = await Promise.all([
    read(child.stdout),
    read(child.stderr),
    read(child.stdio[3]),
    once(child, 'close'),
  ]).finally(() => clearTimeout(timer));
  const failure = child.signalCode ? 'killed' : 'failed';
  return {
    outcome: child.exitCode === 0 ? 'done' : failure,
    stdout,
    stderr: stderr.toString(),
    secondOutput,
  };
}
