// The part of OpenClaw's plugin API that we use, as of 2026.9.6. Its own types come only with the whole program.

export interface HostConfig {
  agents?: { entries?: object; list?: object };
  models?: { providers?: Record<string, { models?: HostModelEntry[] }> };
}

export interface HostModelEntry {
  id: string;
  contextWindow?: number;
  /** US dollars per million tokens. */
  cost?: { input?: number; output?: number };
}

export interface Completion {
  text: string;
  stopReason?: 'stop' | 'length' | 'toolUse' | 'error' | 'aborted';
  /** `inputTokens` leaves out the cached ones. */
  usage: { inputTokens?: number; outputTokens?: number; cacheReadTokens?: number; cacheWriteTokens?: number };
}

export interface HostLlm {
  complete(request: {
    messages: { role: 'user' | 'assistant'; content: string }[];
    systemPrompt: string;
    maxTokens: number;
    purpose: string;
    signal: AbortSignal;
    agentId?: string;
  }): Promise<Completion>;
}

export interface ToolContext {
  agentId?: string;
  workspaceDir?: string;
  config?: HostConfig;
}

export interface ToolResult {
  content: { type: 'text'; text: string }[];
  /** OpenClaw takes a `status` of failed or cancelled as an error. */
  details: { status: string; files?: string[] };
}

export interface Tool {
  name: string;
  label: string;
  description: string;
  parameters: object;
  execute(
    callId: string,
    params: unknown,
    signal?: AbortSignal,
    onUpdate?: (partial: ToolResult) => void,
  ): Promise<ToolResult>;
}

export interface CommandContext {
  args?: string;
  /** The whole message, which unlike `args` is never cut. */
  commandBody: string;
  agentId?: string;
  config: HostConfig;
  /** Bound to the chat's own agent. */
  runtimeContext?: { llm?: HostLlm };
}

export interface Command {
  name: string;
  description: string;
  acceptsArgs: boolean;
  handler(context: CommandContext): Promise<{ text: string; mediaUrls?: string[]; isError?: boolean }>;
}

export interface PluginApi {
  /** The path of our entry file. The module itself is loaded from a copy. */
  source: string;
  config: HostConfig;
  pluginConfig?: Record<string, unknown>;
  runtime: {
    llm: HostLlm;
    agent: { resolveAgentWorkspaceDir(config: HostConfig, agentId?: string): string };
    modelConfig: {
      resolveDefaultModelForAgent(params: { cfg: HostConfig; agentId?: string }): {
        provider: string;
        model: string;
      };
    };
  };
  registerTool(factory: (context: ToolContext) => Tool, options: { name: string }): void;
  registerCommand(command: Command): void;
}
