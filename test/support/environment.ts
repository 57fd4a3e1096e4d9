const VENDOR_VARIABLE = /^(ANTHROPIC|OPENAI|AWS|DEEPSEEK|TESTGEN)_|_API_KEY$/;
const SETTING_VARIABLES = new Set([
  'AI_PROVIDER',
  'REVIEW_PROVIDERS',
  'LANGUAGE',
  'ENABLE_REVIEW',
  'REVIEW_THRESHOLD',
  'MAX_REVIEW_ROUNDS',
  'OUTPUT_DIR',
  'HOST',
  'PORT',
]);

// The discard port: a client that a test forgot to point at its own server fails here, on loopback.
const NOWHERE = 'http://127.0.0.1:9';

/** This process's environment without the developer's keys and settings, and with every endpoint on loopback. */
export function isolatedEnvironment(overrides = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !VENDOR_VARIABLE.test(name) && !SETTING_VARIABLES.has(name),
  );
  return {
    ...Object.fromEntries(inherited),
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ACCESS_KEY_ID: 'dummy',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    AWS_REGION: 'us-east-1',
    AWS_ENDPOINT_URL: NOWHERE,
    ANTHROPIC_BASE_URL: NOWHERE,
    OPENAI_BASE_URL: NOWHERE,
    CDK_DISABLE_CLI_TELEMETRY: 'true',
    ...overrides,
  };
}
