import { Duration } from 'aws-cdk-lib';
import type { FunctionOptions, Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { DefinitionBody, LogLevel, StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { STEP_NAMES, type StepName, WORKFLOW } from '../shared/workflow.ts';
import { accept } from './accept.ts';
import { compileWorkflow, type StepTarget } from './compile-workflow.ts';
import { Handler } from './handler.ts';
import { logGroup } from './log-group.ts';
import type { Storage } from './storage.ts';

/** Steps that wait on a model are billed for their memory all the while. Those that hold a whole suite need more. */
const SIZES: Record<StepName, { megabytes: number; minutes: number }> = {
  // A new account may not go above 3,008 MB.
  extract: { megabytes: 3008, minutes: 15 },
  analyse: { megabytes: 512, minutes: 15 },
  generate: { megabytes: 512, minutes: 15 },
  review: { megabytes: 512, minutes: 15 },
  score: { megabytes: 512, minutes: 2 },
  'fail-section': { megabytes: 512, minutes: 2 },
  critique: { megabytes: 2048, minutes: 15 },
  format: { megabytes: 2048, minutes: 5 },
  export: { megabytes: 3008, minutes: 15 },
  'fail-job': { megabytes: 512, minutes: 2 },
};

/** Five rounds over 5,000 requirements take some hours with a slow model. */
const JOB_TIMEOUT = Duration.hours(12);

interface PipelineProps {
  storage: Storage;
  /** What a function needs in order to read sources. */
  reader: FunctionOptions;
}

/** The workflow's state machine, and a function for each step. */
export class Pipeline extends Construct {
  readonly stateMachine: StateMachine;
  readonly targets: Record<StepName, StepTarget>;

  constructor(scope: Construct, id: string, props: PipelineProps) {
    super(scope, id);
    const targets = STEP_NAMES.map((step) => [step, this.createTarget(step, props)]);
    this.targets = Object.fromEntries(targets);
    const states = compileWorkflow(new Construct(this, 'States'), WORKFLOW, this.targets);
    this.stateMachine = new StateMachine(this, 'StateMachine', {
      definitionBody: DefinitionBody.fromChainable(states),
      timeout: JOB_TIMEOUT,
      logs: { destination: logGroup(this), level: LogLevel.ERROR, includeExecutionData: false },
    });
    accept(this.stateMachine, {
      SF1: 'The execution history already holds every event. The log takes the errors.',
      SF2: 'The history and the job id in each log line follow a job, without the cost of X-Ray.',
      IAM5: "Log delivery takes no resource. Other wildcards stand for a function's versions and child executions.",
    });
  }

  /** Lets a function start and stop jobs. */
  addLauncher(launcher: LambdaFunction): void {
    launcher.addEnvironment('STATE_MACHINE', this.stateMachine.stateMachineArn);
    this.stateMachine.grantStartExecution(launcher);
    this.stateMachine.grantExecution(launcher, 'states:StopExecution');
  }

  private createTarget(step: StepName, { storage, reader }: PipelineProps): StepTarget {
    const timeout = Duration.minutes(SIZES[step].minutes);
    const handler = new Handler(this, step, storage, {
      timeout,
      memorySize: SIZES[step].megabytes,
      ...(step === 'extract' && reader),
    });
    return { function: handler.function, timeout };
  }
}
