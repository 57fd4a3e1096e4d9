import type { Vendor } from '../domain/settings.ts';

/** `schema` is enforced by the vendor. With `object` (any JSON) and `text`, the prompt carries the schema. */
export type JsonMode = 'schema' | 'object' | 'text';

/** List prices, in US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
}

export interface ModelFacts {
  contextTokens: number;
  /** The most that one reply may hold, thinking included. */
  outputTokens: number;
  vision: boolean;
  price?: Price;
}

export interface VendorFacts {
  protocol: 'anthropic' | 'openai';
  baseUrl?: string;
  /** The environment variable that holds its key. */
  keyVariable?: string;
  json: JsonMode;
  /** What its API calls the output cap. */
  capName: 'max_tokens' | 'max_completion_tokens';
  defaultModel?: string;
  models: Record<string, ModelFacts>;
  /** Assumed of a model that is not listed: a modest size, and no less than the dearest listed price. */
  otherModels: ModelFacts;
}

const MILLION = 1_000_000;
const SEES = true;
const TEXT_ONLY = false;

function model(
  contextTokens: number,
  outputTokens: number,
  vision: boolean,
  usd: [number, number],
): ModelFacts {
  return { contextTokens, outputTokens, vision, price: { input: usd[0], output: usd[1] } };
}

const CLAUDE = {
  protocol: 'anthropic',
  json: 'schema',
  capName: 'max_tokens',
  models: {
    'claude-opus-5-6': model(MILLION, 128_000, SEES, [4, 20]),
    'claude-sonnet-5-6': model(MILLION, 128_000, SEES, [2, 10]),
    'claude-haiku-5-5': model(MILLION, 128_000, SEES, [0.1, 0.5]),
    'claude-fable-5-2': model(MILLION, 128_000, SEES, [8, 40]),
    'claude-opus-4-5': model(200_000, 64_000, SEES, [5, 25]),
  },
  otherModels: model(200_000, 32_000, SEES, [8, 40]),
} as const;

/** As the vendors listed them in December 2026. */
export const VENDOR_FACTS: Record<Vendor, VendorFacts> = {
  anthropic: {
    ...CLAUDE,
    baseUrl: 'https://api.anthropic.com',
    keyVariable: 'ANTHROPIC_API_KEY',
    defaultModel: 'claude-opus-5-6',
  },
  bedrock: { ...CLAUDE, defaultModel: 'global.anthropic.claude-sonnet-5-6' },
  openai: {
    protocol: 'openai',
    baseUrl: 'https://api.openai.com/v1',
    keyVariable: 'OPENAI_API_KEY',
    json: 'schema',
    capName: 'max_completion_tokens',
    defaultModel: 'gpt-6.2-sol',
    models: {
      'gpt-6.3-astra': model(272_000, 128_000, SEES, [8, 40]),
      'gpt-6.2-sol': model(272_000, 128_000, SEES, [2, 10]),
      'gpt-6.1-terra': model(272_000, 128_000, SEES, [1, 5]),
      'gpt-6-luna': model(272_000, 128_000, SEES, [0.1, 0.5]),
      'gpt-4o': model(128_000, 16_384, SEES, [2.5, 10]),
    },
    otherModels: model(128_000, 16_384, SEES, [8, 40]),
  },
  deepseek: {
    protocol: 'openai',
    baseUrl: 'https://api.deepseek.com/v1',
    keyVariable: 'DEEPSEEK_API_KEY',
    json: 'object',
    capName: 'max_tokens',
    defaultModel: 'deepseek-flash',
    models: {
      'deepseek-flash': model(MILLION, 384_000, TEXT_ONLY, [0.3, 1.2]),
      'deepseek-v4-pro': model(MILLION, 384_000, TEXT_ONLY, [1.32, 3.96]),
    },
    otherModels: model(128_000, 16_384, TEXT_ONLY, [1.32, 3.96]),
  },
  minimax: {
    protocol: 'openai',
    baseUrl: 'https://api.minimax.chat/v1',
    keyVariable: 'MINIMAX_API_KEY',
    json: 'text',
    capName: 'max_completion_tokens',
    defaultModel: 'MiniMax-M3',
    models: {
      'MiniMax-M3': model(MILLION, 128_000, SEES, [0.3, 1.2]),
      'MiniMax-M4': model(MILLION, 262_144, SEES, [0.8, 3.1]),
    },
    otherModels: model(128_000, 16_384, TEXT_ONLY, [0.8, 3.1]),
  },
  qwen: {
    protocol: 'openai',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    keyVariable: 'QWEN_API_KEY',
    json: 'schema',
    capName: 'max_tokens',
    defaultModel: 'qwen3.8-max',
    // No list price was to be had for these, so they take that of the dearest comparable model.
    models: {
      'qwen3.8-max': model(MILLION, 131_072, SEES, [3, 15]),
      'qwen4-max': model(MILLION, 262_144, SEES, [3, 15]),
    },
    otherModels: model(32_768, 8192, TEXT_ONLY, [3, 15]),
  },
  gemini: {
    protocol: 'openai',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    keyVariable: 'GEMINI_API_KEY',
    json: 'schema',
    capName: 'max_tokens',
    defaultModel: 'gemini-3.8-flash',
    models: { 'gemini-3.8-flash': model(MILLION, 65_536, SEES, [1.5, 7.5]) },
    otherModels: model(MILLION, 65_536, SEES, [4, 20]),
  },
  moonshot: {
    protocol: 'openai',
    baseUrl: 'https://api.moonshot.cn/v1',
    keyVariable: 'MOONSHOT_API_KEY',
    json: 'schema',
    capName: 'max_completion_tokens',
    defaultModel: 'kimi-k3',
    models: {
      'kimi-k3': model(MILLION, 131_072, SEES, [3, 15]),
      'kimi-k3.1-pro': model(MILLION, 131_072, SEES, [2, 10]),
    },
    otherModels: model(128_000, 16_384, TEXT_ONLY, [3, 15]),
  },
  zhipu: {
    protocol: 'openai',
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    keyVariable: 'ZHIPU_API_KEY',
    json: 'object',
    capName: 'max_tokens',
    defaultModel: 'glm-5.3',
    models: {
      'glm-5.3': model(MILLION, 131_072, TEXT_ONLY, [1.4, 4.4]),
      'glm-5.3-flash': model(MILLION, 131_072, SEES, [0.15, 0.5]),
      'glm-5.4': model(MILLION, 131_072, SEES, [1.4, 4.4]),
    },
    otherModels: model(128_000, 16_384, TEXT_ONLY, [1.4, 4.4]),
  },
  custom: {
    protocol: 'openai',
    json: 'schema',
    capName: 'max_tokens',
    models: {},
    otherModels: { contextTokens: 32_768, outputTokens: 8192, vision: TEXT_ONLY },
  },
};

/** A model's id without what Bedrock puts around it or the date of its snapshot. */
export function familyOf(modelId: string): string {
  return modelId
    .replace(/^.*\banthropic\./, '')
    .replace(/(-\d{8}|-\d{4}-\d\d-\d\d|-latest)?(-v\d+:\d+)?$/, '');
}
