import { AssetHashType, DockerImage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import { bundleFunction, FUNCTIONS } from './bundle.ts';

/** The code of `functions/<name>.ts`. NodejsFunction would do, if it could split a bundle into chunks. */
export function bundledCode(name: string): Code {
  return Code.fromAsset(FUNCTIONS, {
    assetHashType: AssetHashType.OUTPUT,
    bundling: {
      // Docker is never reached, but CDK demands an image and tells bundles apart by their command.
      image: DockerImage.fromRegistry('unused'),
      command: [name],
      local: {
        tryBundle(folder) {
          bundleFunction(name, folder);
          return true;
        },
      },
    },
  });
}
