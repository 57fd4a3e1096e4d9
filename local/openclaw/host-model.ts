import { failureOf, ModelAccessError } from '../../shared/domain/errors.ts';
import { type ModelSlot, VENDORS, type Vendor } from '../../shared/domain/settings.ts';
import type { HostModel, HostModelReply } from '../../shared/ports.ts';
import { PLUGIN } from './manifest.ts';
import type { Completion, HostConfig, HostLlm } from './plugin-api.ts';

/** Where OpenClaw's name for a vendor is not ours. */
const OUR_NAMES: Record<string, Vendor> = { google: 'gemini', zai: 'zhipu', 'amazon-bedrock': 'bedrock' };

const STOPS: Record<string, HostModelReply['stop']> = {
  length: 'cut-off',
  error: 'failed',
  aborted: 'failed',
};

/** Describes the host's model as a slot, so that prompts are sized to it and the cost cap holds. */
export function hostSlot(
  config: HostConfig,
  { provider, model }: { provider: string; model: string },
): ModelSlot {
  const vendor = OUR_NAMES[provider] ?? VENDORS.find((name) => name === provider) ?? 'custom';
  const listed = config.models?.providers?.[provider]?.models?.find(({ id }) => id === model);
  // OpenClaw fills in zeros for a price that nobody gave.
  const { input = 0, output = 0 } = listed?.cost ?? {};
  return {
    id: 'openclaw',
    label: `OpenClaw's model, ${provider}/${model}`,
    vendor,
    model: vendor === 'custom' ? `${provider}/${model}` : model,
    role: 'both',
    contextTokens: listed?.contextWindow,
    price: input + output > 0 ? { input, output } : undefined,
    // The host's completions take only text.
    vision: false,
  };
}

function replyOf({ text, stopReason = 'stop', usage }: Completion): HostModelReply {
  const {
    inputTokens = 0,
    outputTokens,
    cacheReadTokens: cacheRead = 0,
    cacheWriteTokens: cacheWrite = 0,
  } = usage;
  const tokens = { input: inputTokens + cacheRead + cacheWrite, output: outputTokens, cacheRead, cacheWrite };
  return { text, stop: STOPS[stopReason] ?? 'finished', tokens };
}

function refusal(error: unknown, agentId: string | undefined): ModelAccessError {
  const entry = `plugins.entries.${PLUGIN.id}`;
  const allow = agentId ? `set ${entry}.llm.allowAgentIdOverride to true, ` : '';
  return new ModelAccessError(
    `OpenClaw could not lend its model: ${failureOf(error).message}\n` +
      `Mend that, ${allow}add "models" to ${entry}.config, or set "useHostModel" to false there for the rules engine.`,
  );
}

/** OpenClaw reports a vendor's failure as a stop reason. What it throws, no later call would get past. */
export function hostModelOf(llm: HostLlm, agentId?: string): HostModel {
  return async ({ system, messages, maxTokens }, signal) => {
    try {
      const purpose = `${PLUGIN.id}.suite`;
      return replyOf(
        await llm.complete({ systemPrompt: system, messages, maxTokens, purpose, signal, agentId }),
      );
    } catch (error) {
      if (signal.aborted) {
        return { text: '', stop: 'failed', tokens: {} };
      }
      throw refusal(error, agentId);
    }
  };
}
