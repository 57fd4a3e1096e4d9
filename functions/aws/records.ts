import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import type { Records } from '../../shared/ports.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { DynamoRecords } from './dynamo-records.ts';
import { variable } from './environment.ts';

export const records: Records = new DynamoRecords(new DynamoDBClient(CLIENT_OPTIONS), variable('TABLE'));
