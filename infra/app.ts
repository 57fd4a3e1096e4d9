import { App } from 'aws-cdk-lib';
import { TestgenStack } from './testgen-stack.ts';

const app = new App();
new TestgenStack(app, app.node.tryGetContext('stackName') ?? 'Testgen');
