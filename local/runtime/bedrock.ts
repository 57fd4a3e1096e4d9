import type { OpenBedrock } from '../../shared/ports.ts';

/** Signs with AWS's usual credential chain. */
export function laptopBedrock(env: Record<string, string | undefined>): OpenBedrock {
  return async (options) => {
    // The chain reads only the process's own variables, and would pass over a profile or keys in `.env`.
    for (const [name, value] of Object.entries(env).filter(([name]) => name.startsWith('AWS_'))) {
      process.env[name] ||= value;
    }
    const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk');
    return new AnthropicBedrock({ awsRegion: env.AWS_REGION ?? env.AWS_DEFAULT_REGION, ...options });
  };
}
