import { Duration, Stack } from 'aws-cdk-lib';
import {
  EndpointType,
  LambdaIntegration,
  ResponseTransferMode,
  ResponseType,
  RestApi,
} from 'aws-cdk-lib/aws-apigateway';
import type { FunctionOptions, Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { accept } from './accept.ts';
import { Handler } from './handler.ts';
import type { Storage } from './storage.ts';

export const STAGE = 'live';

/** The longest that API Gateway streams a response. */
const LONGEST_RESPONSE = Duration.minutes(15);

/** For a body that never reaches the function, which would otherwise say this itself. */
export const TOO_LARGE = JSON.stringify({
  success: false,
  error:
    'This request is too large. Get an upload URL from POST /api/projects/PROJECT/uploads for each file.',
  code: 'BodyTooLargeError',
});

interface HttpApiProps {
  storage: Storage;
  /** What a function needs in order to read sources. */
  reader: FunctionOptions;
}

/** The HTTP API. It is a REST API because only that kind streams, as server-sent events need. */
export class HttpApi extends Construct {
  readonly restApi: RestApi;
  readonly function: LambdaFunction;
  /** Names only the API and not its stage, so that what the function depends on may depend on this. */
  readonly host: string;

  constructor(scope: Construct, id: string, { storage, reader }: HttpApiProps) {
    super(scope, id);
    // One vCPU: it edits and exports whole suites.
    this.function = new Handler(this, 'api', storage, {
      timeout: LONGEST_RESPONSE,
      memorySize: 1769,
    }).function;
    const estimate = new Handler(this, 'estimate', storage, {
      ...reader,
      memorySize: 3008,
      // Its caller's client has given up by then.
      timeout: Duration.seconds(55),
    }).function;
    estimate.grantInvoke(this.function);
    this.function.addEnvironment('ESTIMATE_FUNCTION', estimate.functionName);

    this.restApi = new RestApi(this, 'RestApi', {
      restApiName: Stack.of(this).stackName,
      // An edge endpoint would drop a stream after 30 silent seconds.
      endpointTypes: [EndpointType.REGIONAL],
      binaryMediaTypes: ['*/*'],
      cloudWatchRole: false,
      deployOptions: { stageName: STAGE, throttlingRateLimit: 100, throttlingBurstLimit: 200 },
    });
    this.restApi.node.tryRemoveChild('Endpoint');
    this.restApi.root.addProxy({
      defaultIntegration: new LambdaIntegration(this.function, {
        responseTransferMode: ResponseTransferMode.STREAM,
        timeout: LONGEST_RESPONSE,
        allowTestInvoke: false,
      }),
    });
    this.restApi.addGatewayResponse('TooLarge', {
      type: ResponseType.REQUEST_TOO_LARGE,
      templates: { 'application/json': TOO_LARGE },
    });
    const { region, urlSuffix } = Stack.of(this);
    this.host = `${this.restApi.restApiId}.execute-api.${region}.${urlSuffix}`;

    const verifiedInside = 'The app verifies each token itself, in the same code as on a laptop.';
    const loggedInside = 'These logs need a role for the whole account. The function logs each request.';
    accept(this.restApi, {
      APIG1: loggedInside,
      APIG2: 'The app validates each request with the schemas that its OpenAPI document comes from.',
      APIG3: 'WAF would cost more than the idle stack. The stage is throttled, and work needs a token.',
      APIG4: verifiedInside,
      APIG6: loggedInside,
      COG4: verifiedInside,
    });
  }
}
