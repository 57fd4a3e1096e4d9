import { z } from 'zod';

/** The stack's outputs. The manual knows them by these names. */
export const outputsSchema = z.record(
  z.enum([
    'Url',
    'ApiUrl',
    'Bucket',
    'WebBucket',
    'Table',
    'SettingsSecret',
    'StateMachine',
    'BatchFunction',
    'UserPool',
    'ClientId',
    'DeadLetterQueue',
    'AlarmTopic',
  ]),
  z.string(),
);
export type Outputs = z.infer<typeof outputsSchema>;
