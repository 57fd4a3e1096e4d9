import { Aws, Duration } from 'aws-cdk-lib';
import { type EventPattern, Match, Rule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import {
  ContextAttribute,
  Schedule,
  ScheduleExpression,
  ScheduleTargetInput,
} from 'aws-cdk-lib/aws-scheduler';
import { LambdaInvoke } from 'aws-cdk-lib/aws-scheduler-targets';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { accept } from './accept.ts';
import { Handler } from './handler.ts';
import type { Pipeline } from './pipeline.ts';
import type { Storage } from './storage.ts';

interface TriggersProps {
  storage: Storage;
  pipeline: Pipeline;
  deadLetters: IQueue;
  /** An EventBridge Scheduler expression, in UTC. */
  batchSchedule: string;
}

/** What runs with nobody waiting for it: a file in the inbox, the batch schedule, and the end of an execution. */
export class Triggers extends Construct {
  readonly batch: IFunction;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: TriggersProps,
  ) {
    super(scope, id);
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
    this.batch = this.createFunction('batch');
    this.schedule(this.batch);
  }

  private schedule(batch: IFunction): void {
    const conditions = { StringEquals: { 'aws:SourceAccount': Aws.ACCOUNT_ID } };
    const role = new Role(this, 'SchedulerRole', {
      assumedBy: new ServicePrincipal('scheduler.amazonaws.com', { conditions }),
    });
    accept(role, { IAM5: "The wildcard stands for the batch function's versions." });
    new Schedule(this, 'Schedule', {
      description: 'testgen: runs the new and changed documents under batch/',
      schedule: ScheduleExpression.expression(this.props.batchSchedule),
      target: new LambdaInvoke(batch, {
        role,
        input: ScheduleTargetInput.fromObject({ time: ContextAttribute.scheduledTime }),
        retryAttempts: 5,
        deadLetterQueue: this.props.deadLetters,
      }),
    });
  }

  private createFunction(name: 'inbox' | 'batch' | 'job-ended'): IFunction {
    const handler = new Handler(this, name, this.props.storage, {
      timeout: Duration.minutes(15),
      deadLetterQueue: this.props.deadLetters,
    });
    this.props.pipeline.addLauncher(handler.function);
    return handler.function;
  }

  private on(id: string, target: IFunction, eventPattern: EventPattern): void {
    const targets = [new LambdaFunction(target, { deadLetterQueue: this.props.deadLetters })];
    new Rule(this, id, { eventPattern, targets });
  }
}
