import { fileURLToPath } from 'node:url';
import { CfnOutput, Stack } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { Pipeline } from './pipeline.ts';
import { Storage } from './storage.ts';
import { Triggers } from './triggers.ts';

const FFMPEG_LAYER = fileURLToPath(new URL('../layers/ffmpeg/dist', import.meta.url));

export class TestgenStack extends Stack {
  constructor(scope: Construct, id: string) {
    super(scope, id, { description: 'testgen: specifications in, reviewed test suites out' });
    const storage = new Storage(this, 'Storage');
    const ffmpegLayer = this.node.tryGetContext('ffmpegLayer') ?? FFMPEG_LAYER;
    const pipeline = new Pipeline(this, 'Pipeline', { storage, ffmpegLayer });
    const triggers = new Triggers(this, 'Triggers', { storage, pipeline });

    const outputs = {
      Bucket: storage.bucket.bucketName,
      Table: storage.table.tableName,
      SettingsSecret: storage.settings.secretArn,
      StateMachine: pipeline.stateMachine.stateMachineArn,
      DeadLetters: triggers.deadLetters.queueUrl,
    };
    for (const [name, value] of Object.entries(outputs)) {
      new CfnOutput(this, name, { value });
    }
  }
}
