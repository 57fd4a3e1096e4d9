import { Duration } from 'aws-cdk-lib';
import { type EventPattern, Match, Rule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { accept } from './accept.ts';
import { Handler } from './handler.ts';
import type { Pipeline } from './pipeline.ts';
import type { Storage } from './storage.ts';

interface TriggersProps {
  storage: Storage;
  pipeline: Pipeline;
}

/** What runs with nobody waiting for it: a file in the inbox, and the end of an execution. */
export class Triggers extends Construct {
  /** Events that could not be delivered, or whose function failed on every try. */
  readonly deadLetters: Queue;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: TriggersProps,
  ) {
    super(scope, id);
    this.deadLetters = new Queue(this, 'DeadLetters', {
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
      retentionPeriod: Duration.days(14),
    });
    accept(this.deadLetters, { SQS3: 'This is the dead-letter queue.' });

    this.on('Dropped', this.createFunction('inbox'), {
      source: ['aws.s3'],
      detailType: ['Object Created'],
      detail: {
        bucket: { name: [props.storage.bucket.bucketName] },
        object: { key: Match.prefix('inbox/') },
      },
    });
    this.on('ExecutionEnded', this.createFunction('job-ended'), {
      source: ['aws.states'],
      detailType: ['Step Functions Execution Status Change'],
      detail: {
        // A section's child execution has the map's label added to this, and so does not match.
        stateMachineArn: [props.pipeline.stateMachine.stateMachineArn],
        status: ['SUCCEEDED', 'FAILED', 'TIMED_OUT', 'ABORTED'],
      },
    });
  }

  private createFunction(name: 'inbox' | 'job-ended'): IFunction {
    const handler = new Handler(this, name, this.props.storage, {
      timeout: Duration.minutes(5),
      deadLetterQueue: this.deadLetters,
    });
    this.props.pipeline.addLauncher(handler.function);
    return handler.function;
  }

  private on(id: string, target: IFunction, eventPattern: EventPattern): void {
    const targets = [new LambdaFunction(target, { deadLetterQueue: this.deadLetters })];
    new Rule(this, id, { eventPattern, targets });
  }
}
