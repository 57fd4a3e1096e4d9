import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { TestgenStack } from './testgen-stack.ts';

const app = new App();
new TestgenStack(app, app.node.tryGetContext('stackName') ?? 'Testgen');
// A finding that the stack has not accepted, with a reason, stops the synthesis.
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
