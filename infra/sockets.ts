import { Duration } from 'aws-cdk-lib';
import { WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import {
  FilterCriteria,
  FilterRule,
  type Function as LambdaFunction,
  StartingPosition,
} from 'aws-cdk-lib/aws-lambda';
import { DynamoEventSource, SqsDlq } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { accept } from './accept.ts';
import { Handler } from './handler.ts';
import type { Storage } from './storage.ts';

interface SocketsProps {
  storage: Storage;
  deadLetters: IQueue;
}

/** Progress over WebSocket. The table's stream drives the pushes, so no step waits for one or fails with it. */
export class Sockets extends Construct {
  readonly stage: WebSocketStage;
  readonly origin: string;
  readonly progress: LambdaFunction;

  constructor(scope: Construct, id: string, { storage, deadLetters }: SocketsProps) {
    super(scope, id);
    // API Gateway waits 29 seconds for a route.
    const socket = new Handler(this, 'socket', storage, { timeout: Duration.seconds(28) }).function;
    // One integration for each route, because an integration lets only its first route invoke the function.
    const route = (name: string) => ({ integration: new WebSocketLambdaIntegration(name, socket) });
    const api = new WebSocketApi(this, 'Api', {
      connectRouteOptions: route('Connect'),
      disconnectRouteOptions: route('Disconnect'),
      defaultRouteOptions: route('Message'),
    });
    this.stage = new WebSocketStage(this, 'Stage', {
      webSocketApi: api,
      stageName: 'live',
      autoDeploy: true,
      throttle: { rateLimit: 50, burstLimit: 100 },
    });
    this.origin = api.apiEndpoint;

    this.progress = new Handler(this, 'progress', storage).function;
    this.progress.addEventSource(
      new DynamoEventSource(storage.table, {
        startingPosition: StartingPosition.TRIM_HORIZON,
        filters: [
          FilterCriteria.filter({
            eventName: FilterRule.isEqual('INSERT'),
            dynamodb: { Keys: { pk: { S: FilterRule.beginsWith('events#') } } },
          }),
        ],
        // A batch that keeps failing holds up every job's progress, and a later push sends what it missed.
        retryAttempts: 2,
        onFailure: new SqsDlq(deadLetters),
      }),
    );
    for (const sender of [socket, this.progress]) {
      sender.addEnvironment('SOCKET_ENDPOINT', this.stage.callbackUrl);
      this.stage.grantManagementApiAccess(sender);
    }

    accept(this.stage, { APIG1: 'Access logs need a role for the whole account, and would hold tickets.' });
    accept(api, { APIG4: 'The function checks the ticket on $connect, the only route that can take one.' });
  }
}
