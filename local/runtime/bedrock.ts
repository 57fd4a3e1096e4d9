import type { OpenBedrock } from '../../shared/ports.ts';

/** Signs with AWS's usual credential chain. Keys in `.env` are passed on, since the chain cannot see them. */
export function laptopBedrock(env: Record<string, string | undefined>): OpenBedrock {
  return async (options) => {
    const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk');
    const common = {
      awsRegion: env.AWS_REGION ?? env.AWS_DEFAULT_REGION,
      ...options,
      apiKey: options.apiKey ?? env.AWS_BEARER_TOKEN_BEDROCK,
    };
    const { AWS_ACCESS_KEY_ID: awsAccessKey, AWS_SECRET_ACCESS_KEY: awsSecretKey } = env;
    if (awsAccessKey && awsSecretKey && !env.AWS_PROFILE) {
      return new AnthropicBedrock({
        ...common,
        awsAccessKey,
        awsSecretKey,
        awsSessionToken: env.AWS_SESSION_TOKEN,
      });
    }
    return new AnthropicBedrock(common);
  };
}
