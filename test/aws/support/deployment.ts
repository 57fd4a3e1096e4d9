import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CloudWatchLogs, paginateFilterLogEvents } from '@aws-sdk/client-cloudwatch-logs';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { Lambda } from '@aws-sdk/client-lambda';
import { S3 } from '@aws-sdk/client-s3';
import { SecretsManager } from '@aws-sdk/client-secrets-manager';
import { paginateGetExecutionHistory, SFN } from '@aws-sdk/client-sfn';
import { DynamoRecords } from '../../../functions/aws/dynamo-records.ts';
import { S3Blobs } from '../../../functions/aws/s3-blobs.ts';
import { StateMachineLauncher } from '../../../functions/aws/state-machine-launcher.ts';

const { STAND_IN_URL: endpoint, STAND_IN_FOLDER: folder } = process.env;
if (!endpoint) {
  throw new Error('These tests need the deployed stand-in. Run them with: npm run test:aws');
}

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

export const clientOptions = { endpoint };
export const assembly = join(folder, 'cdk.out');
export const outputs = JSON.parse(readFileSync(join(assembly, 'outputs.json'), 'utf8')).Testgen;

export const s3 = new S3(clientOptions);
export const sfn = new SFN(clientOptions);
export const lambda = new Lambda(clientOptions);
export const blobs = new S3Blobs(s3, outputs.Bucket);
export const records = new DynamoRecords(new DynamoDB(clientOptions), outputs.Table);
export const launcher = new StateMachineLauncher(sfn, outputs.StateMachine);

export function setSettings(settings) {
  const SecretString = typeof settings === 'string' ? settings : JSON.stringify(settings);
  return new SecretsManager(clientOptions).putSecretValue({ SecretId: outputs.SettingsSecret, SecretString });
}

/** Asks until the answer is truthy. */
export async function eventually(ask, seconds = 55) {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) {
      return answer;
    }
    await sleep(200);
  }
  throw new Error(`Still waiting after ${seconds} s for: ${ask}`);
}

export async function textAt(key) {
  const bytes = await blobs.get(key);
  return bytes && Buffer.from(bytes).toString();
}

/** The configuration of the function built from `functions/<name>.ts`. */
export async function deployedFunction(name) {
  const { Functions } = await lambda.listFunctions({});
  return Functions.find(({ Description }) => Description === `testgen ${name}`);
}

export async function invoke(name, event) {
  const { FunctionName } = await deployedFunction(name);
  const { Payload, FunctionError } = await lambda.invoke({ FunctionName, Payload: JSON.stringify(event) });
  if (FunctionError) {
    throw new Error(Payload.transformToString());
  }
}

export async function executionsOf(job) {
  const { executions } = await sfn.listExecutions({
    stateMachineArn: outputs.StateMachine,
    maxResults: 1000,
  });
  return executions.filter(({ name }) => name.startsWith(job.id));
}

export async function historyOf(executionArn) {
  const events = [];
  for await (const page of paginateGetExecutionHistory({ client: sfn }, { executionArn })) {
    events.push(...page.events);
  }
  return events;
}

/** The child executions that ran an execution's sections. */
export async function childrenOf(executionArn) {
  const { mapRuns } = await sfn.listMapRuns({ executionArn });
  const { executions } = await sfn.listExecutions({ mapRunArn: mapRuns[0].mapRunArn, maxResults: 1000 });
  return executions;
}

/** What the functions have logged since `startTime`, line by line. */
export async function logLines(startTime) {
  const client = new CloudWatchLogs(clientOptions);
  const lines = [];
  for (const { logGroupName } of (await client.describeLogGroups({})).logGroups) {
    for await (const { events } of paginateFilterLogEvents({ client }, { logGroupName, startTime })) {
      lines.push(...events.flatMap(({ message }) => message.split('\n')));
    }
  }
  return lines;
}
