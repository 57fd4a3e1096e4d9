import { testgenCommand } from './command.ts';
import { PLUGIN, TOOL_NAME } from './manifest.ts';
import type { PluginApi } from './plugin-api.ts';
import { generateTool } from './tool.ts';

export default {
  ...PLUGIN,
  register(api: PluginApi): void {
    api.registerTool((context) => generateTool(api, context), { name: TOOL_NAME });
    api.registerCommand(testgenCommand(api));
  },
};
