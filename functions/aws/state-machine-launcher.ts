import { type SFNClient, StartExecutionCommand, StopExecutionCommand } from '@aws-sdk/client-sfn';
import type { Job } from '../../shared/domain/job.ts';
import type { Launcher } from '../../shared/ports.ts';
import type { State } from '../../shared/workflow.ts';

/** Step Functions refuses a second execution of one name, which is what makes an attempt run once. */
function executionName(job: Job): string {
  return `${job.id}_${job.attempt}`;
}

function ignoring(...names: string[]): (error: Error) => void {
  return (error) => {
    if (!names.includes(error.name)) {
      throw error;
    }
  };
}

export class StateMachineLauncher implements Launcher {
  constructor(
    private readonly client: SFNClient,
    private readonly stateMachineArn: string,
  ) {}

  async start(job: Job): Promise<void> {
    const state: State = { jobId: job.id, attempt: job.attempt };
    const start = new StartExecutionCommand({
      stateMachineArn: this.stateMachineArn,
      name: executionName(job),
      input: JSON.stringify(state),
    });
    await this.client.send(start).catch(ignoring('ExecutionAlreadyExists'));
  }

  async stop(job: Job): Promise<void> {
    const executionArn = `${this.stateMachineArn.replace(':stateMachine:', ':execution:')}:${executionName(job)}`;
    const stop = new StopExecutionCommand({ executionArn, error: 'CancelledError' });
    // An execution that never started, or has already ended, needs no stopping.
    await this.client.send(stop).catch(ignoring('ExecutionDoesNotExist', 'ValidationException'));
  }
}
