import { failureOf, InputError } from '../../shared/domain/errors.ts';
import { LANGUAGES, STAGES, STYLES } from '../../shared/domain/options.ts';
import { failedOutcome, type Outcome } from '../agents/agent-task.ts';
import { runTask } from '../agents/run-task.ts';
import { agentHost } from './agent-host.ts';
import { parseCommandLine } from './command-line.ts';
import type { Command, CommandContext, PluginApi } from './plugin-api.ts';
import { textOrFiles } from './text-or-files.ts';

/** OpenClaw cuts a command's arguments here, and does not say so. */
const MOST_CHARACTERS = 4096;

const USAGE = [
  'Usage: /testgen <text or path> [--prompt HINT] [--no-review]',
  `[--stage ${STAGES.join('|')}] [--lang ${LANGUAGES.join('|')}] [--style ${STYLES.join('|')}]`,
  'Example: /testgen specs/checkout.pdf --prompt focus on security',
].join('\n');

function refuseIfCut({ args = '', commandBody }: CommandContext): void {
  const typed = commandBody.replace(/^\s*\S+\s*/, '').trimEnd();
  // A cut that would split an emoji leaves one character fewer.
  if (typed.length > MOST_CHARACTERS || (args.length >= MOST_CHARACTERS - 1 && args !== typed)) {
    throw new InputError(
      `OpenClaw passes on only the first ${MOST_CHARACTERS.toLocaleString('en-US')} characters of a command, so nothing was run. ` +
        'Save the specification in the workspace and give its path, or send it to the agent as an ordinary message.',
    );
  }
}

async function generate(api: PluginApi, context: CommandContext): Promise<Outcome> {
  refuseIfCut(context);
  const { args = '', config, agentId, runtimeContext } = context;
  const line = parseCommandLine(args);
  if (line.input === '') {
    throw new InputError(`Give a specification before the flags.\n${USAGE}`);
  }
  const host = agentHost(api, { config, agentId, llm: runtimeContext?.llm });
  return runTask(host, { kind: 'generate', ...textOrFiles(host.confines, line), options: line.options });
}

export function testgenCommand(api: PluginApi): Command {
  return {
    name: 'testgen',
    description: 'Write a test suite for a specification, given as text or a path',
    acceptsArgs: true,
    async handler(context) {
      if (/^(|(--?|—)?help)$/i.test(context.args?.trim() ?? '')) {
        return { text: USAGE };
      }
      const { status, summary, files } = await generate(api, context).catch((error) =>
        failedOutcome(failureOf(error)),
      );
      // OpenClaw attaches only the kinds of file that it knows, and a mind map is not one.
      const mediaUrls = files.filter((file) => /\.(xlsx|md)$/.test(file));
      return status === 'failed' ? { text: summary, isError: true } : { text: summary, mediaUrls };
    },
  };
}
