import { Duration, Stack } from 'aws-cdk-lib';
import type { RestApi } from 'aws-cdk-lib/aws-apigateway';
import { Alarm, ComparisonOperator, Metric, Stats, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { METRICS_NAMESPACE } from './handler.ts';

interface AlarmsProps {
  deadLetters: IQueue;
  restApi: RestApi;
  /** The function that pushes progress. */
  progress: IFunction;
  /** The function that runs most often, and so is the first to be throttled. */
  review: IFunction;
  email?: string;
}

interface Watch {
  meaning: string;
  metric: Metric;
  /** The alarm goes off at this value, in five minutes. */
  at: number;
}

/** Each alarm has a section of the same name in docs/runbook.md. */
function watches(stackName: string, props: AlarmsProps): Record<string, Watch> {
  const counted = (metricName: string): Metric =>
    new Metric({
      namespace: METRICS_NAMESPACE,
      metricName,
      dimensionsMap: { service: stackName },
      statistic: Stats.SUM,
    });
  return {
    JobsFailed: { meaning: 'A job failed, and not for its input.', metric: counted('JobsFailed'), at: 1 },
    SettingsFailures: {
      meaning: 'The settings are invalid, or a vendor refused a key.',
      metric: counted('SettingsFailures'),
      at: 1,
    },
    Faults: { meaning: 'A function met an unexpected error.', metric: counted('Faults'), at: 1 },
    DeadLetters: {
      meaning: 'An event could not be handled.',
      metric: props.deadLetters.metricApproximateNumberOfMessagesVisible(),
      at: 1,
    },
    ApiErrors: {
      meaning: 'The API is answering with 5xx.',
      metric: props.restApi.metricServerError(),
      at: 5,
    },
    ProgressLag: {
      meaning: 'Progress reaches sockets over a minute late.',
      metric: props.progress.metric('IteratorAge', { statistic: Stats.MAXIMUM }),
      at: Duration.minutes(1).toMilliseconds(),
    },
    Throttles: {
      meaning: "Jobs are slowed by the account's limit on Lambda concurrency.",
      metric: props.review.metricThrottles(),
      at: 50,
    },
  };
}

export class Alarms extends Construct {
  readonly topic: Topic;

  constructor(scope: Construct, id: string, props: AlarmsProps) {
    super(scope, id);
    const { stackName, account } = Stack.of(this);
    this.topic = new Topic(this, 'Topic', { enforceSSL: true });
    // The policy that demands TLS replaces the default one, which let the account's alarms publish.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': account } },
      }),
    );
    if (props.email) {
      this.topic.addSubscription(new EmailSubscription(props.email));
    }
    for (const [name, { meaning, metric, at }] of Object.entries(watches(stackName, props))) {
      new Alarm(this, name, {
        alarmName: `${stackName}-${name}`,
        alarmDescription: `${meaning} See docs/runbook.md#${name.toLowerCase()}`,
        metric,
        threshold: at,
        comparisonOperator: ComparisonOperator.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      }).addAlarmAction(new SnsAction(this.topic));
    }
  }
}
