#!/usr/bin/env node
import { CommanderError } from 'commander';
import { failureOf } from '../../shared/domain/errors.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { buildProgram } from './program.ts';
import { say } from './terminal.ts';

// A reader that stops early, as `head` does, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    throw error;
  }
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its help or its complaint.
    process.exitCode = error.exitCode === 0 ? EXIT.complete : EXIT.badInput;
  } else {
    const failure = failureOf(error);
    say(`Error: ${failure.message}`);
    process.exitCode = exitCodeFor(failure);
  }
}
