import { z } from 'zod';
import { settingsSchema } from '../../shared/domain/settings.ts';

export const TOOL_NAME = 'generate_test_cases';

export const PLUGIN = {
  id: 'testcase-generator',
  name: 'Test Case Generator',
  description: 'Turns a specification into a reviewed, traceable test suite.',
};

const configSchema = settingsSchema
  .extend({
    useHostModel: z
      .boolean()
      .default(true)
      .describe("With no model slots: true uses the agent's own model, and false the rules engine."),
  })
  .strict();

/** What openclaw.plugin.json must hold. */
export function pluginManifest(): object {
  const { $schema: _draft, ...schema } = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  return {
    ...PLUGIN,
    activation: { onStartup: true },
    contracts: { tools: [TOOL_NAME] },
    skills: ['./local/openclaw/skills'],
    uiHints: { 'models.*.apiKey': { label: 'API key', sensitive: true } },
    configSchema: schema,
  };
}
